// The page: loads the game, switches it on, and offers the cart what only a browser can do.

import { blitter } from "./blitter.js";
import { Copier } from "./clipboard.js";
import { Files } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { askGuest } from "./guest-form.js";
import { readInvitation } from "./invitation.js";
import { Keyboard } from "./keyboard.js";
import { Link } from "./link.js";
import { keepPace } from "./pacer.js";
import { Panel } from "./panel.js";
import { present } from "./presenter.js";
import { BrowserError, LoadError, OptionError, load, play, wakeSound } from "./runtime.js";
import { Storage } from "./storage.js";
import { TouchPad } from "./touch.js";
import { Touches } from "./touches.js";
import { View } from "./view.js";

const config = JSON.parse(document.getElementById("config").textContent);
const body = document.body;
const release = window.deckhandRelease; // release.js
let interrupted = false;
const view = new View(config);
const touch = new TouchPad(config.buttons);
const touches = new Touches(config);

// The cart's side of this is deckhand/console/browser.py.
const page = (window.deckhand = {
  python: null,
  query: location.search,
  view,
  keyboard: new Keyboard(view),
  gamepads: new Gamepads(() => (interrupted = true)),
  touch,
  touches,
  panel: new Panel(config, touch, touches),
  files: new Files(),
  copier: new Copier(),
  storage: new Storage(config.gameId),
  link: new Link(config),
  blitter: (...screen) => blitter(page.python, ...screen),
  present: (start, width, height, colours) =>
    present(page.python, start, width, height, [...colours]),
  onSuspend: null,

  inBackground: false,
  takeInterruption() {
    const was = interrupted;
    interrupted = false;
    return was;
  },
});

function show(phase, message = "") {
  body.dataset.phase = phase;
  document.getElementById("message").textContent = message;
}

async function fail(error) {
  if (!page.python && !(error instanceof BrowserError)) await release.recover();
  if (body.dataset.phase === "failed") return;
  const during = body.dataset.phase === "playing" ? "has stopped" : "could not start";
  const cause = error instanceof LoadError ? error.message : "Your saved games are safe.";
  show("failed", `${config.title} ${during}. ${cause}`);
  const restart = error instanceof OptionError ? location.pathname : location.href.split("#")[0];
  // A guest in the middle of a name would type the message away unread.
  anyPress({ keys: !body.classList.contains("asking") }).then(() => location.replace(restart));
}

/** A click on the cover, a key, or a gamepad's button once it is let go again. */
function anyPress({ keys = true } = {}) {
  return new Promise((resolve) => {
    const over = new AbortController();
    const options = { signal: over.signal };
    let before = page.gamepads.anyPressed;
    let pressed = false;
    const poll = setInterval(() => {
      const now = page.gamepads.anyPressed;
      pressed ||= now && !before;
      before = now;
      if (pressed && !now) done();
    }, 30);

    function done(event) {
      if (event?.pointerType === "touch") body.classList.add("touch");
      clearInterval(poll);
      over.abort();
      resolve();
    }
    document.getElementById("cover").addEventListener("click", done, options);
    if (keys) addEventListener("keydown", (event) => event.repeat || done(), options);
  });
}

function suspend() {
  interrupted = true;
  if (body.dataset.phase === "playing") page.onSuspend?.();
}

function onGesture() {
  if (body.dataset.phase !== "playing") return;
  wakeSound(page.python);
  page.view.onGesture();
}

/** Resolves once the guest has said who they are, or at once if there is no need. */
async function welcome(invitation) {
  let greeting = `Joining table ${invitation.code}…`;
  if (!invitation.settled) {
    const guest = await askGuest(invitation);
    page.link.guest = JSON.stringify(guest);
    if (guest.role === "player") greeting = `Finding you a seat, ${guest.name}…`;
  }
  if (body.dataset.phase !== "failed") show("loading", greeting);
}

async function start() {
  const bar = document.getElementById("progress");
  const invitation = readInvitation(page.query, page.link.readKeys());
  const welcomed = invitation && welcome(invitation);
  const canvas = document.getElementById("canvas");
  const modules = [...config.imports, ...(invitation ? config.guestImports : [])];
  page.python = await load(config, canvas, modules, (part) => (bar.value = part));
  if (body.dataset.phase === "failed") return;
  // Only now, so that the worker finds the files in the browser's cache.
  release.keep();

  if (welcomed) {
    await welcomed;
  } else {
    // Sound needs a press first, and the game opens with a chime.
    show("ready", page.view.isTouch ? "Tap to switch on" : "Click, or press any key or button");
    await anyPress();
  }
  interrupted = false;
  play(page.python);
  keepPace(page.python);
  page.view.start();
  if (body.dataset.phase !== "failed") show("playing");
}

body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
addEventListener("keydown", onGesture, { capture: true });
addEventListener("pointerup", onGesture, { capture: true });
addEventListener("contextmenu", (event) => event.target.form || event.preventDefault());
addEventListener("blur", () => (page.inBackground = true));
// A finger on the touch controls need not bring the focus back.
for (const sign of ["focus", "pointerdown"]) {
  addEventListener(sign, () => (page.inBackground = false), { capture: true });
}
addEventListener("pagehide", suspend);
document.addEventListener("visibilitychange", () => document.hidden && suspend());
// An error thrown by a browser extension names a file of its own, or none.
addEventListener("error", (event) => event.filename?.includes("pyodide") && fail(event.error));
start().catch((error) => {
  fail(error);
  if (!(error instanceof LoadError)) console.error(error);
});
