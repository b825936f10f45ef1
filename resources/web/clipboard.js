// Text to and from the clipboard. The cart's side of this is deckhand/console/browser_clipboard.py.

import { fingerLifted } from "./gesture.js";
import { PasteBox } from "./paste-box.js";

const LONGEST_PASTE = 10_000;

export class Copier {
  /** "waiting", "copied" or "refused", for the last text. */
  outcome = "refused";
  #pasted;
  #request = 0; // an answer to any other is late, and is dropped
  #box = new PasteBox((text) => this.#receive(text));

  constructor() {
    addEventListener("paste", (event) => {
      if (document.body.dataset.phase !== "playing") return; // the guest's form takes its own
      event.preventDefault();
      this.#receive(event.clipboardData?.getData("text/plain") ?? "");
    });
  }

  async copy(text) {
    this.outcome = "waiting";
    await fingerLifted();
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = "copied";
    } catch {
      // A page served over plain HTTP, as a host's is, has no navigator.clipboard.
      this.outcome = copyByCommand(text) ? "copied" : "refused";
    }
  }

  async askToPaste() {
    const request = ++this.#request;
    await fingerLifted();
    try {
      const text = await navigator.clipboard.readText();
      if (request === this.#request) this.#receive(text);
    } catch {
      if (request === this.#request) this.#box.open();
    }
  }

  cancelPaste() {
    this.#receive(undefined);
  }

  /** What was pasted, once. */
  takePasted() {
    const pasted = this.#pasted;
    this.#pasted = undefined;
    return pasted;
  }

  #receive(text) {
    this.#request++;
    this.#pasted = text?.slice(0, LONGEST_PASTE);
    this.#box.close();
  }
}

function copyByCommand(text) {
  let taken = false;
  function supply(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    taken = true;
  }
  document.addEventListener("copy", supply);
  const allowed = document.execCommand?.("copy");
  document.removeEventListener("copy", supply);
  return Boolean(allowed) && taken;
}
