// Fingers on the screen and taps on the panel, in one queue. The cart takes one thing a frame.
// Pyxel itself would hear only the first finger, as a mouse.

const NOWHERE = { x: -999, y: -999 };

export class Touches {
  #queue = [];
  #fingers = new Map(); // pointer id -> { number, x, y }, the last to move at the end
  #canvas = document.getElementById("canvas");
  #config;

  constructor(config) {
    this.#config = config;
    const view = document.getElementById("view");
    const listen = (kind, handle) => {
      const options = { capture: true, passive: false };
      const hear = (event) => event.pointerType === "mouse" || hide(event, handle);
      view.addEventListener(kind, hear, options);
    };
    listen("pointerdown", (event) => this.#press(event));
    listen("pointermove", (event) => this.#slide(event));
    listen("pointerup", (event) => this.#lift(event, this.#place(event)));
    listen("pointercancel", (event) => this.#lift(event, NOWHERE));
    for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) listen(kind);
  }

  tap(what) {
    this.#queue.push(`tap ${what}`);
  }

  /** "tap WHAT", "finger NUMBER X Y DOWN", or "" if no finger is down. Slides never queue. */
  take() {
    const latest = [...this.#fingers.values()].pop();
    return this.#queue.shift() ?? (latest ? report(latest, 1) : "");
  }

  #press(event) {
    const taken = [...this.#fingers.values()].map((finger) => finger.number);
    let number = 1; // 0 is the mouse
    while (taken.includes(number)) number++;
    const finger = { number, ...this.#place(event) };
    event.target.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, finger);
    this.#queue.push(report(finger, 1));
  }

  #slide(event) {
    const finger = this.#fingers.get(event.pointerId);
    const { x, y } = this.#place(event);
    if (!finger || (x === finger.x && y === finger.y)) return;
    this.#fingers.delete(event.pointerId);
    this.#fingers.set(event.pointerId, { ...finger, x, y });
  }

  #lift(event, place) {
    const finger = this.#fingers.get(event.pointerId);
    if (this.#fingers.delete(event.pointerId)) this.#queue.push(report({ ...finger, ...place }, 0));
  }

  /** In the screen's own pixels. */
  #place({ clientX, clientY }) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const { window, screen } = this.#config;
    const scale = width / window.width;
    return {
      x: Math.floor((clientX - left) / scale) - screen.x,
      y: Math.floor((clientY - top) / scale) - screen.y,
    };
  }
}

/** From Pyxel, and from the browser, which would follow a tap with a click. */
function hide(event, handle) {
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
  handle?.(event);
}

function report({ number, x, y }, down) {
  return `finger ${number} ${x} ${y} ${down}`;
}
