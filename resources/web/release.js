// Gets the tab onto the newest release that is whole. The build writes this into the page itself,
// so that it runs even when no other file arrives.

window.deckhandRelease = (() => {
  const config = JSON.parse(document.getElementById("config").textContent);
  const home = new URL(".", location.href).href;
  const workers = navigator.serviceWorker;
  const plainFetch = fetch.bind(window); // runtime.js watches the window's own
  const PATIENCE_MS = 2000;
  const SILENT_WORKER_MS = 6000; // one from before releases had folders never answers
  // The remedies that have led to this load. Each is tried once a visit, so there is no loop.
  const tried = history.state?.tried ?? [];
  let recovery;

  const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const isPlaying = () => document.body?.dataset.phase === "playing";

  /** Whether the service worker has another release, and will answer the next load with it. */
  function fallBack() {
    if (!workers?.controller) return false;
    const { port1, port2 } = new MessageChannel();
    workers.controller.postMessage({ failed: config.release }, [port2]);
    const answer = new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
    return Promise.race([answer, after(SILENT_WORKER_MS)]);
  }

  /** Whether the host has another release than this page, which may be from the browser's cache. */
  async function update() {
    if (workers?.controller) return false; // it has just asked
    const response = await plainFetch(location.href, { cache: "reload" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const { release } = JSON.parse(page.getElementById("config").textContent);
    return Boolean(release) && release !== config.release;
  }

  /** Whether every file is there, once the bad ones in the browser's cache have been replaced. */
  async function mend() {
    async function arrives(name, cache) {
      const response = await plainFetch(home + name, { cache });
      return response.ok && (await response.blob()).size === config.sizes[name];
    }
    const mended = async (name) => (await arrives(name)) || arrives(name, "reload");
    return (await Promise.all(Object.keys(config.sizes).map(mended))).every(Boolean);
  }

  /** Reloads after the first of the remedies that works, but never under a game. */
  async function reloadAfter(...remedies) {
    for (const remedy of remedies.filter((each) => !tried.includes(each.name))) {
      try {
        if (isPlaying() || !(await remedy()) || isPlaying()) continue;
        history.replaceState({ tried: [...tried, remedy.name] }, "");
      } catch {
        continue;
      }
      location.reload();
      await after(PATIENCE_MS);
      return;
    }
  }

  /** For when a file did not arrive. Resolves when it is time to tell the player. */
  function recover() {
    recovery ??= reloadAfter(fallBack, update, mend);
    return Promise.race([recovery, after(PATIENCE_MS)]);
  }

  /** Has the worker copy the site, and drop the releases that no tab plays. */
  async function keep() {
    workers?.controller?.postMessage({ loaded: config.release });
    try {
      await (await workers?.register(`${home}service-worker.js`))?.update();
    } catch {
      // Offline, or a private window. The game does not need it.
    }
  }

  /** As main.js would, had it run. */
  function giveUp() {
    const message = document.getElementById("message");
    message.textContent =
      `${config.title} could not start. Part of it did not arrive. ` +
      "Check your connection, or try again in a minute.";
    document.body.dataset.phase = "failed";
    // There may be no styles to do this.
    for (const each of document.querySelectorAll("main, #guest, #progress, #start")) {
      each.style.display = "none";
    }
    for (const kind of ["click", "keydown"]) addEventListener(kind, () => location.reload());
  }

  function hasStyles(link) {
    try {
      return link.sheet.cssRules.length > 0;
    } catch {
      return false;
    }
  }

  if (tried.length) history.replaceState(null, "");
  navigator.locks
    ?.request(`${home} ${config.release}`, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  reloadAfter(update);
  addEventListener("DOMContentLoaded", () => {
    const sheets = [...document.querySelectorAll("link[rel=stylesheet]:not([href*='/'])")];
    if (!window.deckhand || !sheets.every(hasStyles)) recover().then(giveUp);
  });
  // If nothing helps, the game is still better than no game for want of a picture.
  addEventListener("load", () => {
    const pictures = [...document.querySelectorAll("img[src^='art/']")];
    if (pictures.some((picture) => picture.complete && !picture.naturalWidth)) recover();
  });
  return { recover, keep };
})();
