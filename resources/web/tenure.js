// Whether the browser will keep the stick, and when the player was last warned that it may not.
//
// Safari erases a site's storage after a week without a visit, and any browser may when its disk
// runs low. The cart's side of this is deckhand/scenes/stick/reminder.py.

const REMIND_EVERY_MS = 14 * 24 * 60 * 60 * 1000;
const INSTALLED = "(display-mode: standalone), (display-mode: minimal-ui)";

export class Tenure {
  asking = false;
  #key;
  #granted = false;
  #installed;

  constructor(gameId) {
    this.#key = `${gameId}.reminded`;
    // Only now, as the game's own full screen looks the same as an installed page's.
    const fills = matchMedia("(display-mode: fullscreen) and (pointer: coarse)").matches;
    this.#installed = navigator.standalone === true || matchMedia(INSTALLED).matches || fills;
    this.#learn(navigator.storage?.persisted?.());
  }

  get lasting() {
    return this.#granted || this.#installed;
  }

  get due() {
    try {
      // A clock that was once wrong must not silence it for years.
      return !(Math.abs(Date.now() - localStorage.getItem(this.#key)) < REMIND_EVERY_MS);
    } catch {
      return false; // storage is blocked, and the cart has said that nothing is saved
    }
  }

  ask() {
    if (this.#granted || this.asking) return;
    this.asking = true;
    // Plain http has no `navigator.storage`.
    this.#learn(navigator.storage?.persist?.()).then(() => (this.asking = false));
  }

  postpone() {
    try {
      localStorage.setItem(this.#key, Date.now());
    } catch {
      // With no room for this, the reminder is due all the more.
    }
  }

  async #learn(answer) {
    if (await answer?.catch(() => false)) this.#granted = true;
  }
}
