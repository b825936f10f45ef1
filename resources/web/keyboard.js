// The keys, on their way to Pyxel.

export class Keyboard {
  #view;

  constructor(view) {
    this.#view = view;
    addEventListener("keydown", (event) => this.#share(event), { capture: true });
  }

  /** Shortcuts are the browser's alone. Other keys are the game's alone, and scroll nothing. */
  #share(event) {
    if (event.altKey && event.key === "Enter") this.#view.toggleFullscreen();
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key)) {
      event.stopImmediatePropagation();
    } else if (event.key?.length > 1 && document.body.dataset.phase === "playing") {
      // Pyxel stops the keys that type, once it has read their text.
      event.preventDefault();
    }
  }
}
