// The touch controls. Each finger works the control that it came down on, whatever the others do.

import { buzz, follow } from "./fingers.js";

const CENTRE = 128;
// A thumb this near the middle of four keys, in parts of their radius, means none of them.
const UNDECIDED = 0.12;
// The nub is at its limit this far from its middle, in parts of its radius.
const NUB_REACH = 0.6;

export class TouchPad {
  #bits;
  #fingers = new Map(); // pointer id -> the button under it
  #tapped = 0;
  #nub = { finger: null, x: CENTRE, y: CENTRE };

  /** `bits` gives each button's bit in the pad's mask, by name. */
  constructor(bits) {
    this.#bits = bits;
    for (const control of document.querySelectorAll("[data-buttons]")) this.#watchKeys(control);
    this.#watchNub(document.getElementById("nub"));
  }

  get x() {
    return this.#nub.x;
  }

  get y() {
    return this.#nub.y;
  }

  /** What is down now, and what was tapped so briefly that no frame saw it. */
  takeButtons() {
    let buttons = this.#tapped;
    for (const button of this.#fingers.values()) buttons |= this.#bits[button] ?? 0;
    this.#tapped = 0;
    return buttons;
  }

  tap(button) {
    this.#tapped |= this.#bits[button];
  }

  #watchKeys(control) {
    const names = control.dataset.buttons.split(" ");
    const show = () => {
      const down = [...this.#fingers.values()];
      names.forEach((name, at) =>
        control.children[at].classList.toggle("down", down.includes(name)),
      );
    };
    const press = (event) => {
      const button = names.length > 1 ? names[quarter(control, event)] : names[0];
      const before = this.#fingers.get(event.pointerId);
      if (button === before) return;
      this.#fingers.set(event.pointerId, button);
      if (button) {
        this.tap(button);
        buzz();
      }
      show();
    };
    follow(control, {
      down: press,
      // A thumb rolls round the D-pad, but must not slip from "select" onto "confirm".
      move: (event) => "slides" in control.dataset && press(event),
      up: (event) => {
        this.#fingers.delete(event.pointerId);
        show();
      },
    });
  }

  #watchNub(control) {
    const tilt = (finger, x, y) => {
      this.#nub = { finger, x: axis(x), y: axis(y) };
      control.style.setProperty("--x", x);
      control.style.setProperty("--y", y);
    };
    const drag = (event) => {
      const { x, y } = offset(control, event);
      const length = Math.max(Math.hypot(x, y), NUB_REACH);
      tilt(event.pointerId, x / length, y / length);
    };
    follow(control, {
      down: drag,
      move: (event) => event.pointerId === this.#nub.finger && drag(event),
      up: (event) => event.pointerId === this.#nub.finger && tilt(null, 0, 0),
    });
  }
}

/** Where a finger is, from a control's middle, in parts of its radius. */
function offset(control, { clientX, clientY }) {
  const { left, top, width, height } = control.getBoundingClientRect();
  const radius = Math.min(width, height) / 2;
  return { x: (clientX - left - width / 2) / radius, y: (clientY - top - height / 2) / radius };
}

/** 0 to 3, clockwise from the top, or -1. The whole quarter is the target, not only its key. */
function quarter(control, event) {
  const { x, y } = offset(control, event);
  if (Math.hypot(x, y) < UNDECIDED) return -1;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 1 : 3;
  return y > 0 ? 2 : 0;
}

function axis(travel) {
  return Math.min(255, CENTRE + Math.round(travel * CENTRE));
}
