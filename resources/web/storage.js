// The browser's storage under the cart's own prefix, and the lock that keeps it to one tab.
//
// The cart must know at once whether it has the lock, so the holder's name is kept in storage.
// Each tab also holds a Web Lock of that name for life, and so the others learn of its end.

import { Tenure } from "./tenure.js";

const USUAL_QUOTA = 5 * 1024 * 1024; // characters, of keys and values
const LARGEST_STICK = 8 * 1024 * 1024;
const NEAR_ENOUGH = 1024;

export class Storage {
  #prefix;
  #holderKey;
  #probeKey;
  #limit;
  #tab = `${Date.now()}-${Math.random()}`;
  #watched;

  constructor(gameId) {
    this.#prefix = `${gameId}/`;
    this.#holderKey = `${gameId}.holder`;
    this.#probeKey = `${gameId}.probe`;
    this.tenure = new Tenure(gameId);
    navigator.locks?.request(this.#tab, () => new Promise(() => {})).catch(() => {});
    try {
      localStorage.removeItem(this.#probeKey);
      const holder = localStorage.getItem(this.#holderKey);
      // Plain http has no Web Locks. There the newest tab takes over, and the older one is told.
      if (holder) navigator.locks ? this.#watch(holder) : this.#forget(holder);
    } catch {
      // Storage is blocked. The cart will say so when it first writes.
    }
  }

  keys() {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    return ours.map((key) => key.slice(this.#prefix.length));
  }

  size(key) {
    return this.read(key)?.length;
  }

  read(key) {
    return localStorage.getItem(this.#prefix + key) ?? undefined;
  }

  write(key, text) {
    try {
      localStorage.setItem(this.#prefix + key, text);
    } catch (error) {
      this.#limit = undefined; // it may have been wrong
      throw error;
    }
  }

  remove(key) {
    localStorage.removeItem(this.#prefix + key);
  }

  /** How many characters the site may keep, and how many of them are taken by other things. */
  quota() {
    let used = 0;
    let others = 0;
    for (const key of Object.keys(localStorage)) {
      const size = key.length + (localStorage.getItem(key)?.length ?? 0);
      used += size;
      if (!key.startsWith(this.#prefix)) others += size;
    }
    this.#limit ??= used + this.#measureRoom(used);
    return [this.#limit, others];
  }

  /** Whether this tab is now the only writer. */
  lock() {
    const holder = localStorage.getItem(this.#holderKey) ?? this.#tab;
    if (holder !== this.#tab) {
      this.#watch(holder);
      return false;
    }
    try {
      localStorage.setItem(this.#holderKey, this.#tab);
    } catch {
      // With no room even for this, the player must still be able to delete something.
    }
    return true;
  }

  unlock() {
    this.#forget(this.#tab);
  }

  /** No browser tells, so it is tried. Each try is dear, so the usual answers come first. */
  #measureRoom(used) {
    let [fits, tooMuch] = [0, LARGEST_STICK - used + 1];
    const usual = USUAL_QUOTA - used;
    const safaris = (usual - NEAR_ENOUGH) >> 1;
    const guesses = [usual + 1, usual, safaris + NEAR_ENOUGH, safaris];
    while (tooMuch - fits > NEAR_ENOUGH) {
      const size = guesses.shift() ?? (fits + tooMuch) >> 1;
      if (size <= fits || size >= tooMuch) continue;
      if (this.#hasRoomFor(size)) fits = size;
      else tooMuch = size;
    }
    return fits;
  }

  #hasRoomFor(size) {
    // Safari counts one byte a character or two, as it happens to hold a string. This one has two.
    const filler = "\u0100".repeat(Math.max(0, size - this.#probeKey.length));
    try {
      localStorage.setItem(this.#probeKey, filler);
      return true;
    } catch {
      return false;
    } finally {
      localStorage.removeItem(this.#probeKey);
    }
  }

  #watch(holder) {
    if (holder === this.#watched) return;
    this.#watched = holder;
    navigator.locks?.request(holder, () => this.#forget(holder)).catch(() => {});
  }

  #forget(tab) {
    if (localStorage.getItem(this.#holderKey) === tab) localStorage.removeItem(this.#holderKey);
  }
}
