// The panel's buttons. One acts when the finger lifts from it, so a wrong touch can slide away.

import { buzz, follow, isOver } from "./fingers.js";
import { letter } from "./lettering.js";

const EDGES = 14;

export class PanelKeys {
  #area = document.getElementById("panel-keys");
  #rows = ["small", "big"].map((className) =>
    this.#area.appendChild(Object.assign(document.createElement("div"), { className })),
  );
  #laidOut = "";
  #fingers = new Map(); // pointer id -> the tap of the key that it landed on

  constructor(send) {
    follow(this.#area, {
      down: (event) => {
        this.#fingers.set(event.pointerId, this.#tapAt(event));
        this.#mark();
      },
      up: (event, lifted) => {
        const tap = this.#fingers.get(event.pointerId);
        this.#fingers.delete(event.pointerId);
        this.#mark();
        if (!lifted || !tap || tap !== this.#tapAt(event)) return;
        send(tap);
        buzz();
      },
    });
  }

  /** The big row has the main button, and the last of the others beside it. */
  show({ buttons }) {
    const others = buttons.filter((button) => !button.main);
    const mains = buttons.filter((button) => button.main);
    const beside = mains.length ? others.splice(-1) : others.splice(-2);
    const rows = [others, [...beside, ...mains]];

    const wanted = JSON.stringify(rows.map((row) => row.map(({ tap, main }) => [tap, main])));
    if (wanted !== this.#laidOut) {
      rows.forEach((row, at) => this.#rows[at].replaceChildren(...row.map(makeKey)));
    }
    this.#laidOut = wanted;
    rows.forEach((row, at) =>
      row.forEach(({ label, enabled }, column) => {
        const key = this.#rows[at].children[column];
        key.ariaDisabled = !enabled;
        letter(key, label, key.offsetWidth - EDGES, key.offsetHeight - EDGES, at ? 2 : 1.5);
      }),
    );
    this.#mark();
  }

  get #keys() {
    return [...this.#area.querySelectorAll(".key")];
  }

  #tapAt(event) {
    return this.#keys.find((key) => key.ariaDisabled !== "true" && isOver(key, event))?.dataset.tap;
  }

  #mark() {
    const held = [...this.#fingers.values()];
    for (const key of this.#keys) key.classList.toggle("down", held.includes(key.dataset.tap));
  }
}

function makeKey({ tap, main }) {
  const key = Object.assign(document.createElement("div"), { role: "button" });
  key.className = main ? "key main" : "key";
  key.dataset.tap = tap;
  return key;
}
