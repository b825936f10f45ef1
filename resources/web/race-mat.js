// One-two on the panel: two piles and the stock, above four slots. A touch counts as it lands.

import { buzz, follow, isOver } from "./fingers.js";
import { letter } from "./lettering.js";

const FLICK_MS = 300;
const FLICK_PIXELS = 32;

export class RaceMat {
  #mat = document.getElementById("race");
  #slots = [0, 1, 2, 3].map((at) => this.#add(`slot ${at}`));
  #piles = [0, 1].map((at) => this.#add(`pile ${at}`));
  #stock = this.#add("stock");
  #count = this.#stock.appendChild(document.createElement("span"));
  #pictures;
  #send;
  #drags = new Map(); // pointer id -> { landing, slot }

  constructor(pictures, send) {
    this.#pictures = pictures;
    this.#send = send;
    follow(this.#mat, {
      down: (event) => this.#land(event),
      move: (event) => this.#slide(event),
      up: (event, lifted) => this.#lift(event, lifted),
    });
  }

  show({ slots, piles, stock, stockCount, cursor, stumbling }) {
    const pictures = [...slots, ...piles, stock];
    [...this.#mat.children].forEach((spot, at) => {
      spot.classList.toggle("empty", !pictures[at]);
      spot.classList.toggle("chosen", at === cursor);
      this.#pictures.paint(spot.firstChild, pictures[at]);
    });
    this.#mat.classList.toggle("stumbling", stumbling);
    letter(this.#count, String(stockCount), 40, 26);
    // A card that has gone, by another finger or by a call, is no longer held.
    for (const [id, { slot }] of this.#drags) if (!slots[slot]) this.#letGo(id);
  }

  #add(tap) {
    const spot = Object.assign(document.createElement("div"), { className: "spot" });
    Object.assign(spot, { role: "button", ariaLabel: tap });
    spot.dataset.tap = tap;
    spot.style.gridArea = tap.replace(" ", "");
    spot.append(document.createElement("canvas"));
    return this.#mat.appendChild(spot);
  }

  #land(event) {
    const spot = [...this.#mat.children].find((each) => isOver(each, event));
    if (!spot) return;
    this.#send(spot.dataset.tap);
    buzz();
    const slot = this.#slots.indexOf(spot);
    if (slot >= 0 && !spot.classList.contains("empty")) {
      this.#drags.set(event.pointerId, { landing: event, slot });
    }
  }

  #slide(event) {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    const [x, y] = travel(drag.landing, event);
    const card = this.#slots[drag.slot].firstChild;
    Object.assign(card.style, { translate: `${x}px ${y}px`, zIndex: 2 });
  }

  #lift(event, lifted) {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    this.#letGo(event.pointerId);
    const pile = lifted ? this.#pileFor(drag.landing, event) : -1;
    if (pile >= 0) this.#send(`play ${drag.slot} ${pile}`);
  }

  #letGo(id) {
    this.#slots[this.#drags.get(id).slot].firstChild.removeAttribute("style");
    this.#drags.delete(id);
  }

  /** The pile that a card is dropped on or, after a flick, the one that it was best aimed at. */
  #pileFor(landing, lift) {
    const [x, y] = travel(landing, lift);
    if (-y < FLICK_PIXELS) return -1;
    const beneath = this.#piles.findIndex((pile) => isOver(pile, lift));
    if (beneath >= 0 || lift.timeStamp - landing.timeStamp > FLICK_MS) return beneath;
    const [left, right] = this.#piles.map((pile) => {
      const box = pile.getBoundingClientRect();
      const across = box.x + box.width / 2 - landing.clientX;
      const up = landing.clientY - box.y - box.height / 2;
      return Math.abs(Math.atan2(across, up) - Math.atan2(x, -y));
    });
    return left <= right ? 0 : 1;
  }
}

function travel(from, to) {
  return [to.clientX - from.clientX, to.clientY - from.clientY];
}
