// What link play needs from a browser. The cart reaches it as `deckhand.link`.

import { Signals } from "./signals.js";
import { Socket } from "./socket.js";

export class Link {
  /** The link server that served the page, or "" on a static site. */
  home;
  /** The guest form's answer as JSON, or "" if there was no form. */
  guest = "";
  #signals = new Signals();
  #key;
  #unsaved = null;

  constructor(config) {
    this.home = config.link ? new URL(".", location.href).href : "";
    // Outside the stick's prefix: a stick travels, and a seat's token must not.
    this.#key = `${config.gameId}.link`;
  }

  open(url) {
    return new Socket(url);
  }

  readKeys() {
    try {
      return this.#unsaved ?? localStorage.getItem(this.#key) ?? "";
    } catch {
      return "";
    }
  }

  writeKeys(text) {
    try {
      localStorage.setItem(this.#key, text);
      this.#unsaved = null;
    } catch {
      this.#unsaved = text; // storage is blocked or full, so they last for this visit
    }
  }

  alert(kind) {
    this.#signals.alert(kind);
  }

  showLight(state) {
    this.#signals.showLight(state);
  }

  /** Puts the table in the address, so that a reload comes back to it. */
  showTable(query) {
    try {
      history.replaceState(null, "", location.pathname + query);
    } catch {
      // Safari limits how often, and a sandboxed frame may not at all.
    }
  }
}
