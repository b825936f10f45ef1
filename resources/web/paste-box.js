// A field to paste into, for a browser that does not let the page read the clipboard.

const BOX_STYLE = `position: fixed; z-index: 10; top: 8px; left: 50%; translate: -50%; margin: 0;
  box-sizing: border-box; width: min(420px, 100vw - 16px); padding: 10px 12px 12px;
  border: 2px solid var(--gold); border-radius: 6px; background: var(--body); text-align: center`;
// Under 16px, iOS zooms in on a field.
const FIELD_STYLE = `box-sizing: border-box; width: 100%; height: 44px; margin-top: 8px; padding: 8px;
  border: 0; border-radius: 4px; background: var(--ink); color: var(--black); font: inherit;
  font-size: 16px; -webkit-user-select: text; user-select: text; -webkit-touch-callout: default`;

export class PasteBox {
  #form;
  #onText;

  constructor(onText) {
    this.#onText = onText;
    const outside = (event) => this.#form?.contains(event.target) || this.close();
    addEventListener("pointerdown", outside, { capture: true });
  }

  open() {
    if (this.#form) return;
    const how = document.body.classList.contains("touch")
      ? "Touch and hold the box, then choose Paste."
      : "Press Ctrl+V, or Cmd+V on a Mac.";
    // A field in a form keeps the browser's own menu, which has Paste.
    const form = (this.#form = document.createElement("form"));
    const label = form.appendChild(document.createElement("label"));
    const field = document.createElement("input");
    form.id = "paste-box";
    form.style.cssText = BOX_STYLE;
    field.style.cssText = FIELD_STYLE;
    field.autocomplete = "off";
    label.append(`This page may not read the clipboard. ${how}`, field);
    form.addEventListener("submit", (event) => event.preventDefault());
    // A phone's keyboard may offer the clipboard itself, and then sends no paste event.
    field.addEventListener("input", ({ data, isComposing }) => {
      if (data?.length > 1 && !isComposing) this.#onText(field.value);
    });
    // Pyxel would take these for presses on the game.
    for (const kind of ["mousedown", "mouseup", "touchstart", "touchend"]) {
      form.addEventListener(kind, (event) => event.stopPropagation());
    }
    document.body.append(form);
    field.focus();
  }

  close() {
    const form = this.#form;
    this.#form = undefined;
    form?.remove();
  }
}
