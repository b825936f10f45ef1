// How a phone gets its owner's attention: the wireless lamp, a glow round the page, and a buzz.

import { buzz } from "./fingers.js";

// On, off, on… in milliseconds: two knocks for a turn, and a flutter for a sip.
const BUZZES = { turn: [120, 80, 120], sip: [40, 40, 40, 40, 40, 40, 200] };
const SIP_MS = 1500;

export class Signals {
  #glow = document.getElementById("glow");
  #lamp = document.getElementById("lamp");
  #sipOver;
  #wakeLock = null; // a promise of it

  constructor() {
    // The browser takes the lock back whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#stayAwake());
  }

  /** "turn", "sip" or "". A sip lies over a turn's glow, and is always left to end by itself. */
  alert(kind) {
    if (kind === "sip") {
      clearTimeout(this.#sipOver);
      this.#glow.classList.add("sip");
      this.#sipOver = setTimeout(() => this.#glow.classList.remove("sip"), SIP_MS);
    } else {
      this.#glow.classList.toggle("turn", kind === "turn");
    }
    if (kind in BUZZES) buzz(BUZZES[kind]);
  }

  /** "off", "searching" or "on". */
  showLight(state) {
    this.#lamp.dataset.state = state;
    this.#stayAwake();
  }

  #stayAwake() {
    if (this.#lamp.dataset.state !== "off" && !document.hidden) {
      // Plain http has no such lock, and a low battery may refuse it.
      this.#wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      this.#wakeLock?.then((lock) => lock?.release()).catch(() => {});
      this.#wakeLock = null;
    }
  }
}
