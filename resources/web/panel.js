// The touch panel, which stands in for the pad on an upright phone while a scene offers one.
// The cart's side of this is deckhand/ui/panel_feed.py.

import { HandMat } from "./hand-mat.js";
import { letter } from "./lettering.js";
import { PanelKeys } from "./panel-keys.js";
import { Pictures } from "./pictures.js";
import { RaceMat } from "./race-mat.js";

// touch.css lays the pad out flat below the same height.
const LEAST_HEIGHT = 320;
// A panel stays this long after its scene, deaf, in case another follows. It also catches the
// last taps of a quick hand, which would otherwise land on the pad.
const LINGER_MS = 300;
// As in deckhand/ui/double_guard.py, which cannot know that two controls shared one spot.
const DOUBLE_MS = 333;
const SAME_SPOT = 32;

export class Panel {
  hasRoom = false;
  #deck = document.getElementById("deck");
  #element = document.getElementById("panel");
  #message = document.getElementById("panel-message");
  #pictures;
  #mats;
  #keys;
  #shown = null;
  #leaving = null;
  #padWanted = false;

  constructor(config, pad, touches) {
    const send = (tap) => {
      const [verb, button] = tap.split(" ");
      if (this.#leaving || !this.#shown) return;
      if (verb === "press") pad.tap(button);
      else touches.tap(tap);
    };
    this.#pictures = new Pictures(config.palette);
    this.#mats = {
      hand: new HandMat(this.#pictures, send),
      race: new RaceMat(this.#pictures, send),
    };
    this.#keys = new PanelKeys(send);
    this.#watchDoubles();
    this.#watchSwap(`${config.gameId}.pad`);
    new ResizeObserver(() => {
      this.hasRoom = this.#deck.clientHeight >= LEAST_HEIGHT;
      this.#draw();
    }).observe(this.#deck);
  }

  keepPicture(name, width, hex) {
    this.#pictures.keep(name, width, hex);
  }

  show(description) {
    const panel = JSON.parse(description);
    const change = () => {
      this.#leaving = null;
      this.#shown = panel;
      this.#draw();
    };
    clearTimeout(this.#leaving);
    if (panel) return change();
    this.#leaving = setTimeout(change, LINGER_MS);
    this.#element.classList.add("leaving");
  }

  /** The second half of a double tap is kept from what the first half put under the finger. */
  #watchDoubles() {
    let last = { timeStamp: -Infinity };
    const hear = (event) => {
      const { timeStamp, clientX: x, clientY: y } = event;
      const { shows } = this.#deck.dataset;
      const isDouble =
        timeStamp - last.timeStamp <= DOUBLE_MS && Math.hypot(x - last.x, y - last.y) <= SAME_SPOT;
      if (isDouble && shows !== last.shows) event.stopPropagation();
      else last = { timeStamp, x, y, shows };
    };
    this.#deck.addEventListener("pointerdown", hear, { capture: true });
  }

  /** The choice belongs to this phone, so it is not on the stick, which may travel. */
  #watchSwap(key) {
    try {
      this.#padWanted = localStorage.getItem(key) === "true";
    } catch {
      // Blocked storage: the choice lasts for this visit.
    }
    document.getElementById("swap").addEventListener("pointerup", () => {
      this.#padWanted = !this.#padWanted;
      this.#draw();
      try {
        localStorage.setItem(key, this.#padWanted);
      } catch {
        // As above.
      }
    });
  }

  #draw() {
    const panel = this.hasRoom ? this.#shown : null;
    const kind = panel && !this.#padWanted ? panel.kind : "pad";
    this.#deck.dataset.shows = kind;
    this.#deck.classList.toggle("swappable", Boolean(panel));
    this.#element.classList.toggle("leaving", Boolean(this.#leaving));
    if (kind === "pad") return;
    this.#keys.show(panel);
    this.#mats[kind].show(panel);
    letter(this.#message, panel.message, this.#message.clientWidth - 8, this.#message.clientHeight);
  }
}
