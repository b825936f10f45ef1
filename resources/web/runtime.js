// Loads Pyodide and Pyxel's wheel, and plays the cartridge on them.
// Pyxel's own pyxel.js does the same, but cannot report progress or a failed download.

import { unpack } from "./unpack.js";

const STALL_MS = 45_000;
// The one folder in the cartridge.
const CART = "/deckhand";
// Most of Pyodide's start-up is compiling its standard library, and `zipimport` compiles each module
// twice: once only to learn its file's name. Python runs this first, and it keeps the first result.
const SITE_CUSTOMIZE = `
import zipimport

def compile_once(path, source, last={}, compile_source=zipimport._compile_source):
    if last.get("asked") != (path, source):
        last.update(code=compile_source(path, source), asked=(path, source))
    return last["code"]

zipimport._compile_source = compile_once
`;

/** Its message is for the player. */
export class LoadError extends Error {}
export class BrowserError extends LoadError {}
export class OptionError extends LoadError {}

/** Resolves to Pyodide, with Pyxel installed, the cartridge unpacked and `modules` imported. */
export async function load(config, canvas, modules, onProgress) {
  if (!window.WebAssembly) throw new BrowserError("This browser has WebAssembly switched off.");
  const sizes = new Map(Object.entries(config.sizes).map(([name, size]) => [locate(name), size]));
  const downloads = watchDownloads(sizes, (bytes) => onProgress(Math.min(bytes / config.bytes, 1)));
  try {
    return await Promise.race([install(config, canvas, modules), downloads.failure]);
  } finally {
    downloads.stop();
  }
}

export function play(python) {
  // Pyxel's wheel expects the page to define these two.
  window._virtualGamepadStates = Array(10).fill(false);
  window.resetPyxel = () => location.reload();
  let complaint = "";
  python.setStderr({ batched: (line) => console.warn((complaint = line)) });
  try {
    python.runPython(`exec(open("${CART}/main.py").read(), {"__name__": "__main__"})`);
  } catch (error) {
    if (error.type === "SystemExit") {
      const cause = complaint.replace(/^\w+: |--|argument | \(see --help\)/g, "");
      throw new OptionError(`This page's address has a bad ${cause}.`);
    }
    // `pyxel.run` hands its loop to the browser by throwing this.
    if (error !== "unwind") throw error;
  }
}

/** Browsers keep sound off until a key or a tap, and phones cut it again for a call. */
export function wakeSound(python) {
  const sound = python?._module.SDL2?.audioContext;
  if (sound && sound.state !== "running") sound.resume();
}

function checkGraphics() {
  const graphics = document.createElement("canvas").getContext("webgl");
  if (!graphics) throw new BrowserError("This browser has WebGL switched off.");
}

/** From the top of the site. A bare address would start from the release's folder. */
function locate(address) {
  return new URL(address, location.href).href;
}

async function install(config, canvas, modules) {
  const [python, wheel, cartridge] = await Promise.all([
    startPyodide(locate(config.pyodide)),
    download(locate(config.wheel)),
    download(locate(config.cartridge)),
  ]);
  python._api._skip_unwind_fatal_error = true;
  python.canvas.setCanvas2D(canvas);
  unpack(python, wheel, python._api.sitePackages);
  unpack(python, cartridge, "/");
  python.runPython(`import sys; sys.path.insert(0, "${CART}")`);
  // Most of the start-up is importing. Done now, it does not stand between the press and the game.
  for (const module of modules) {
    await letTypingThrough();
    python.runPython(`__import__("${module}"); None`);
  }
  return python;
}

function letTypingThrough() {
  // A hidden tab has nobody typing, and its timers are slowed to one a second.
  return document.hidden || new Promise((resolve) => setTimeout(resolve));
}

async function startPyodide(folder) {
  // Pyodide would ask for these only once its scripts have arrived and been read.
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) fetch(folder + name);
  // Pyodide would fetch the second itself, but then a failure would not name it.
  await Promise.all([runScript(`${folder}pyodide.js`), runScript(`${folder}pyodide.asm.js`)]);
  const python = loadPyodide({
    indexURL: folder,
    fsInit(files, { sitePackages }) {
      files.mkdirTree(sitePackages);
      files.writeFile(`${sitePackages}/sitecustomize.py`, SITE_CUSTOMIZE);
    },
  });
  // This takes a while too, so it is done while the browser compiles Pyodide.
  await letTypingThrough();
  checkGraphics();
  return python;
}

function runScript(address) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.crossOrigin = "anonymous"; // or the browser hides its errors from the page
    script.onload = resolve;
    script.onerror = () => reject(unreachable(address));
    document.head.append(script);
  });
}

async function download(address) {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

function unreachable(address) {
  const { host, pathname } = new URL(address, location.href);
  const file = pathname.split("/").pop();
  return new LoadError(`Could not download ${file} from ${host}. Check your connection.`);
}

/** Pyodide tells of neither progress nor a failed download, so look over `fetch`'s shoulder.
 *  Whoever asks again for an address gets the download that is already under way. */
function watchDownloads(sizes, onBytes) {
  const plainFetch = window.fetch;
  const begun = new Map();
  let bytes = 0;
  let stall;
  let fail;
  const failure = new Promise((_, reject) => (fail = reject));

  function expectMore() {
    clearTimeout(stall);
    stall = setTimeout(
      fail,
      STALL_MS,
      new LoadError("Loading has stalled. Check your connection."),
    );
  }

  async function count(response, size) {
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.clone().body.getReader();
    let arrived = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      arrived += part.value.length;
      onBytes((bytes += part.value.length));
      expectMore();
    }
    if (size && arrived !== size) throw new Error("Half uploaded, or a page in its place");
  }

  window.fetch = (address, options) => {
    if (begun.has(String(address))) return begun.get(String(address));
    const response = plainFetch(address, options);
    begun.set(String(address), response);
    response
      .then((answer) => count(answer, sizes.get(String(address))))
      .catch(() => fail(unreachable(address)));
    return response;
  };
  expectMore();

  function stop() {
    window.fetch = plainFetch;
    clearTimeout(stall);
  }
  return { failure, stop };
}
