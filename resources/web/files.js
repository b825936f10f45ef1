// Files to and from the player's device.

import { fingerLifted } from "./gesture.js";

const CHOOSER_MS = 10_000;
// The cart's own limit. One byte more than this is passed on, for the cart to refuse.
const LARGEST_FILE = 32 * 1024 * 1024;

export class Files {
  #chooser = document.getElementById("chooser");
  #input = this.#chooser.querySelector("input");
  #picked;

  constructor() {
    this.#input.addEventListener("change", () => this.#receive(this.#input.files[0]));
    const dismiss = ({ target }) => this.#chooser.contains(target) || (this.#chooser.hidden = true);
    addEventListener("pointerdown", dismiss, { capture: true });
  }

  download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.click();
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  }

  async ask() {
    this.#picked = undefined;
    this.#input.value = "";
    await fingerLifted();
    try {
      this.#input.showPicker();
    } catch {
      // The browser wants a click of its own, as it does after a gamepad's press.
      this.#chooser.hidden = false;
      setTimeout(() => (this.#chooser.hidden = true), CHOOSER_MS);
    }
  }

  /** The file that the player picked, once. */
  take() {
    const picked = this.#picked;
    this.#picked = undefined;
    return picked;
  }

  async #receive(file) {
    this.#chooser.hidden = true;
    if (!file) return;
    // A file that cannot be read arrives empty, and the cart says that it is no stick.
    const bytes = await file
      .slice(0, LARGEST_FILE + 1)
      .arrayBuffer()
      .catch(() => 0);
    this.#picked = new Uint8Array(bytes);
  }
}
