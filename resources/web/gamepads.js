// What the page knows of gamepads, beyond the buttons that Pyxel reads.

export class Gamepads {
  #unplugged = false;

  constructor(onUnplug) {
    addEventListener("gamepaddisconnected", () => {
      this.#unplugged = true;
      onUnplug();
    });
  }

  get anyPressed() {
    return connected().some((pad) => pad.buttons.some((button) => button.pressed));
  }

  /** Until then the cart need not look for one in every frame. */
  whenPluggedIn(tell) {
    if (connected().length) tell();
    else addEventListener("gamepadconnected", () => tell(), { once: true });
  }

  takeUnplugging() {
    const was = this.#unplugged;
    this.#unplugged = false;
    return was;
  }
}

function connected() {
  return [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
}
