// A hand of cards on the panel. A finger slides over them, and picks the one that it lifts from.

import { buzz, follow, isOver } from "./fingers.js";
import { layOutHand } from "./hand-layout.js";

const MARGIN = 3;
const LONG_TOUCH_MS = 450;
const FLICK_MS = 250;
const FLICK_PIXELS = 32;

export class HandMat {
  #mat = document.getElementById("hand");
  #pictures;
  #send;
  #laidOut = "";
  #fingers = new Map(); // pointer id -> { landing, first, card, timer }

  constructor(pictures, send) {
    this.#pictures = pictures;
    this.#send = send;
    follow(this.#mat, {
      down: (event) => this.#land(event),
      move: (event) => this.#slide(event),
      up: (event, lifted) => this.#lift(event, lifted),
    });
  }

  show({ cards }) {
    const { clientWidth, clientHeight } = this.#mat;
    const order = cards.map(({ name, newGroup }) => name + newGroup);
    const wanted = [clientWidth, clientHeight, order].join();
    if (wanted !== this.#laidOut) this.#layOut(cards, clientWidth, clientHeight);
    this.#laidOut = wanted;
    cards.forEach(({ picture, raised, dim }, at) => {
      const place = this.#mat.children[at];
      place.classList.toggle("dim", dim);
      place.ariaPressed = raised;
      this.#pictures.paint(place.querySelector("canvas"), picture);
    });
  }

  #layOut(cards, width, height) {
    // Another card would now be under each finger.
    for (const id of this.#fingers.keys()) this.#forget(id);
    const starts = cards.map((card) => card.newGroup);
    const { size, pitch, rise, places } = layOutHand(starts, width - 2 * MARGIN, height);
    for (const [name, length] of Object.entries({ size, pitch, rise })) {
      this.#mat.style.setProperty(`--${name}`, `${length}px`);
    }
    // A card that stays keeps its canvas, which is painted already.
    const old = [...this.#mat.children];
    const placeFor = ({ name }) => {
      const at = old.findIndex((place) => place.ariaLabel === name);
      return at < 0 ? makePlace(name) : old.splice(at, 1)[0];
    };
    this.#mat.replaceChildren(...cards.map(placeFor));
    places.forEach(({ x, y }, at) =>
      Object.assign(this.#mat.children[at].style, { left: `${MARGIN + x}px`, top: `${y}px` }),
    );
  }

  #cardAt(event) {
    return [...this.#mat.children].findIndex((place) => isOver(place, event));
  }

  #land(event) {
    const card = this.#cardAt(event);
    const hold = () => this.#finish(event.pointerId, `rank ${card}`);
    const timer = card < 0 ? null : setTimeout(hold, LONG_TOUCH_MS);
    this.#fingers.set(event.pointerId, { landing: event, first: card, card, timer });
    this.#mark();
  }

  #slide(event) {
    const finger = this.#fingers.get(event.pointerId);
    const card = this.#cardAt(event);
    if (!finger || card === finger.card) return;
    clearTimeout(finger.timer);
    finger.card = card;
    this.#mark();
  }

  #lift(event, lifted) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    const card = this.#cardAt(event);
    if (lifted && finger.first >= 0 && isFlick(finger.landing, event)) {
      this.#finish(event.pointerId, `flick ${finger.first}`);
    } else if (lifted && card >= 0) {
      this.#finish(event.pointerId, `card ${card}`);
    } else {
      this.#forget(event.pointerId);
    }
  }

  #finish(id, tap) {
    this.#forget(id);
    this.#send(tap);
    buzz();
  }

  #forget(id) {
    clearTimeout(this.#fingers.get(id).timer);
    this.#fingers.delete(id);
    this.#mark();
  }

  #mark() {
    const under = [...this.#fingers.values()].map((finger) => finger.card);
    [...this.#mat.children].forEach((place, at) =>
      place.classList.toggle("under", under.includes(at)),
    );
  }
}

function makePlace(name) {
  const place = Object.assign(document.createElement("div"), { className: "place" });
  Object.assign(place, { role: "button", ariaLabel: name });
  place.append(document.createElement("canvas"));
  return place;
}

function isFlick(landing, lift) {
  const up = landing.clientY - lift.clientY;
  const steep = up >= Math.max(FLICK_PIXELS, Math.abs(lift.clientX - landing.clientX));
  return steep && lift.timeStamp - landing.timeStamp <= FLICK_MS;
}
