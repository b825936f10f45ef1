// The browser's storage under the cart's own prefix, and the lock that keeps it to one tab.
//
// The cart must know at once whether it has the lock, so the holder's name is kept in storage.
// Each tab also holds a Web Lock of that name for life, and so the others learn of its end.

export class Storage {
  #prefix;
  #holderKey;
  #tab = `${Date.now()}-${Math.random()}`;
  #watched;

  constructor(gameId) {
    this.#prefix = `${gameId}/`;
    this.#holderKey = `${gameId}.holder`;
    navigator.locks?.request(this.#tab, () => new Promise(() => {})).catch(() => {});
    try {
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
    localStorage.setItem(this.#prefix + key, text);
  }

  remove(key) {
    localStorage.removeItem(this.#prefix + key);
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

  #watch(holder) {
    if (holder === this.#watched) return;
    this.#watched = holder;
    navigator.locks?.request(holder, () => this.#forget(holder)).catch(() => {});
  }

  #forget(tab) {
    if (localStorage.getItem(this.#holderKey) === tab) localStorage.removeItem(this.#holderKey);
  }
}
