// The keys, by position. The cart's side of this is deckhand/console/browser_keyboard.py, and
// the names are those of keys.py. Pyxel reads only the text that they type.

// By `code`: the keys that a layout gives a character, besides the letters and digits.
const PUNCTUATION = {
  Backquote: "BACKQUOTE",
  Minus: "MINUS",
  Equal: "EQUALS",
  BracketLeft: "LEFTBRACKET",
  BracketRight: "RIGHTBRACKET",
  Backslash: "BACKSLASH",
  Semicolon: "SEMICOLON",
  Quote: "QUOTE",
  Comma: "COMMA",
  Period: "PERIOD",
  Slash: "SLASH",
  IntlBackslash: "LESS",
};
// By `code`: the keys that `key` would not tell from their twins, besides the keypad's digits.
const TWINS = {
  NumpadDivide: "KP_DIVIDE",
  NumpadMultiply: "KP_MULTIPLY",
  NumpadSubtract: "KP_MINUS",
  NumpadAdd: "KP_PLUS",
  NumpadDecimal: "KP_PERIOD",
  NumpadEnter: "KP_ENTER",
  ShiftLeft: "LSHIFT",
  ShiftRight: "RSHIFT",
};
// By `key`, which follows a remapped key. Never by `location`: Safari 26 puts arrows on the keypad.
const NAMED = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  Enter: "RETURN",
  Escape: "ESCAPE",
  Tab: "TAB",
  Backspace: "BACKSPACE",
  Insert: "INSERT",
  Delete: "DELETE",
  Home: "HOME",
  End: "END",
  PageUp: "PAGEUP",
  PageDown: "PAGEDOWN",
  " ": "SPACE",
};

function positionOf(code) {
  return PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

function nameOf({ code, key }) {
  if (/^Numpad\d$/.test(code)) return `KP_${code.at(-1)}`;
  // A keyboard on a screen, or at the far end of a remote desktop, may have no positions.
  const letter = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : undefined;
  return TWINS[code] ?? NAMED[key] ?? positionOf(code) ?? letter;
}

const isPlaying = () => document.body.dataset.phase === "playing";

export class Keyboard {
  #view;
  #held = new Map(); // names, by what the key will be called as it comes up
  #pressed = new Set();
  #typed = new Map(); // characters by position, the latest last
  #layout = {};
  #layoutIsNews = true;
  #hasNews = true;

  constructor(view) {
    this.#view = view;
    addEventListener("keydown", (event) => this.#down(event), { capture: true });
    addEventListener("keyup", (event) => this.#up(event), { capture: true });
    addEventListener("blur", () => this.#letGo());
    addEventListener("focus", () => this.#askForLayout());
    this.#askForLayout();
  }

  /** JSON of what has happened since the last call, or "" if nothing has. */
  take() {
    if (!this.#hasNews) return "";
    const news = { pressed: [...this.#pressed], held: [...this.#held.values()] };
    news.typed = [...this.#typed];
    if (this.#layoutIsNews) {
      Object.assign(news, { layout: this.#layout, language: navigator.language ?? "" });
    }
    this.#pressed.clear();
    this.#typed.clear();
    this.#hasNews = this.#layoutIsNews = false;
    return JSON.stringify(news);
  }

  /** Shortcuts are the browser's alone. Other keys are the game's alone, and scroll nothing. */
  #down(event) {
    if (event.altKey && event.key === "Enter") this.#view.toggleFullscreen();
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key)) {
      event.stopImmediatePropagation();
      return;
    }
    // Pyxel stops the keys that type, once it has read their text.
    if (event.key?.length > 1 && isPlaying()) event.preventDefault();
    if (event.repeat || !event.key) return;
    this.#learn(event);
    const name = nameOf(event);
    if (name && isPlaying()) {
      this.#pressed.add(name);
      this.#held.set(event.code || name, name);
    }
    this.#hasNews = true;
  }

  #up(event) {
    // macOS reports no key that comes up while Cmd is down.
    if (event.key === "Meta") this.#letGo();
    if (this.#held.delete(event.code || nameOf(event))) this.#hasNews = true;
  }

  #letGo() {
    this.#held.clear();
    this.#hasNews = true;
  }

  #learn(event) {
    const position = positionOf(event.code);
    const shifted = event.shiftKey || event.getModifierState("AltGraph");
    if (position && event.key.length === 1 && !shifted) {
      this.#typed.delete(position);
      this.#typed.set(position, event.key.toLowerCase()[0]); // Caps Lock may be on
    }
  }

  /** Only Chromium answers, and only to a secure page that is not in a frame. */
  async #askForLayout() {
    const map = await navigator.keyboard?.getLayoutMap?.().catch(() => null);
    const keys = [...(map ?? [])].map(([code, character]) => [positionOf(code), character]);
    const layout = Object.fromEntries(keys.filter(([at, each]) => at && each.length === 1).sort());
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return;
    this.#layout = layout;
    this.#hasNews = this.#layoutIsNews = true;
  }
}
