// Loads Pyodide and Pyxel's wheel, and plays the cartridge on them.
// Pyxel's own pyxel.js does the same, but cannot report progress or a failed download.

// What Pyodide and the wheel weigh, near enough for a progress bar.
const RUNTIME_BYTES = 14_700_000;
const STALL_MS = 45_000;
// The one folder in the cartridge.
const CART = "/deckhand";

/** Its message is for the player. */
export class LoadError extends Error {}
export class OptionError extends LoadError {}

/** Resolves to Pyodide, with Pyxel installed and the cartridge in its file system. */
export async function load(config, canvas, onProgress) {
  checkBrowser();
  const total = RUNTIME_BYTES + config.cartridgeBytes;
  const downloads = watchDownloads((bytes) => onProgress(Math.min(bytes / total, 1)));
  try {
    return await Promise.race([install(config, canvas), downloads.failure]);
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
    python.runPython(`import runpy; runpy.run_path("${CART}/main.py", run_name="__main__")`);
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

function checkBrowser() {
  if (!window.WebAssembly) throw new LoadError("This browser has WebAssembly switched off.");
  const graphics = document.createElement("canvas").getContext("webgl");
  if (!graphics) throw new LoadError("This browser has WebGL switched off.");
}

async function install(config, canvas) {
  const [python, wheel, cartridge] = await Promise.all([
    startPyodide(new URL(config.pyodide, location.href).href),
    download(config.wheel),
    download(config.cartridge),
  ]);
  python._api._skip_unwind_fatal_error = true;
  python.canvas.setCanvas2D(canvas);
  python.unpackArchive(wheel, "wheel", { extractDir: python._api.sitePackages });
  python.unpackArchive(cartridge, "zip", { extractDir: "/" });
  // Most of the start-up is importing. Done now, it does not stand between the press and the game.
  python.runPython(`import sys; sys.path.insert(0, "${CART}"); import deckhand.commands.play`);
  return python;
}

async function startPyodide(folder) {
  // Pyodide would fetch the second itself, but then a failure would not name it.
  await Promise.all([runScript(`${folder}pyodide.js`), runScript(`${folder}pyodide.asm.js`)]);
  return loadPyodide({ indexURL: folder });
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

/** Pyodide tells of neither progress nor a failed download, so look over `fetch`'s shoulder. */
function watchDownloads(onBytes) {
  const plainFetch = window.fetch;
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

  async function count(response) {
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      onBytes((bytes += part.value.length));
      expectMore();
    }
  }

  window.fetch = (address, options) => {
    const response = plainFetch(address, options);
    response.then(count).catch(() => fail(unreachable(address)));
    return response;
  };
  expectMore();

  function stop() {
    window.fetch = plainFetch;
    clearTimeout(stall);
  }
  return { failure, stop };
}
