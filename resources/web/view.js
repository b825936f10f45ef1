// Scales the picture to the page, with or without the shell, and goes in and out of full screen.

// A whole number of the display's pixels to each of the game's is crispest. It is used unless it
// would shrink the picture below this part of what fits. A phone has none to spare, and its pixels
// are too small to tell.
const WORTH_SHRINKING_TO = 0.8;

export class View {
  #config;
  #frame = document.getElementById("view");
  #stage = document.getElementById("stage");
  #shellWanted = true;
  #fullscreenOwed = false;

  constructor(config) {
    this.#config = config;
    const button = document.getElementById("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => {
      button.blur();
      this.toggleFullscreen();
    });
  }

  /** On a phone the page has controls of its own, in place of the shell. */
  get isTouch() {
    return document.body.classList.contains("touch");
  }

  get shellShown() {
    return this.#shellWanted && !this.isTouch;
  }

  /** Not before Pyxel has opened its window: it would take the page's scaling for its own job. */
  start() {
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    this.#fit();
  }

  showShell(wanted) {
    this.#shellWanted = wanted;
    document.body.classList.toggle("screen-only", !wanted);
    this.#fit();
  }

  setFullscreen(wanted) {
    this.#fullscreenOwed = false;
    if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
    if (!wanted) document.exitFullscreen();
    else if (navigator.userActivation?.isActive === false) this.#fullscreenOwed = true;
    else document.documentElement.requestFullscreen().catch(() => (this.#fullscreenOwed = true));
  }

  /** The corner button, Esc and the browser itself all switch it too. */
  watchFullscreen(tell) {
    document.addEventListener("fullscreenchange", () => tell(Boolean(document.fullscreenElement)));
    if (document.fullscreenElement) tell(true);
  }

  toggleFullscreen() {
    this.setFullscreen(!document.fullscreenElement);
  }

  /** Full screen is granted only just after a key or a tap, so a refused wish waits for one. */
  onGesture() {
    if (this.#fullscreenOwed) this.setFullscreen(true);
  }

  #fit() {
    const whole = this.#config.window;
    const shown = this.shellShown ? whole : this.#config.screen;
    const room = this.#stage.getBoundingClientRect();
    const fits = Math.min(room.width / shown.width, room.height / shown.height);
    const scale = this.isTouch ? fits : crisp(fits);
    const width = shown.width * scale;
    const height = shown.height * scale;
    const left = snap(room.left + (room.width - width) / 2) - room.left;
    const top = snap(room.top + (room.height - height) / 2) - room.top;
    place(this.#frame, left, top, width, height);
    for (const canvas of this.#frame.children) {
      place(canvas, -shown.x * scale, -shown.y * scale, whole.width * scale, whole.height * scale);
    }
    this.#frame.classList.toggle("shrunk", scale * devicePixelRatio < 0.999);
    document.body.classList.toggle("shell", this.shellShown);
  }
}

function crisp(scale) {
  const whole = Math.floor(scale * devicePixelRatio + 0.001) / devicePixelRatio;
  return whole >= scale * WORTH_SHRINKING_TO ? whole : scale;
}

function snap(length) {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}

function place(element, left, top, width, height) {
  for (const [name, length] of Object.entries({ left, top, width, height })) {
    element.style[name] = `${length}px`;
  }
}
