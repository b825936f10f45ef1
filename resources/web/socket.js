// A WebSocket that the cart polls once a frame, and that never throws.

// A hidden tab takes nothing. Past these limits the socket closes rather than skip a message,
// and the cart connects again and is told how things stand.
const MOST_MESSAGES = 1024;
const MOST_CHARACTERS = 4 * 2 ** 20;

export class Socket {
  /** "connecting", "open" or "closed". */
  state = "connecting";
  #socket;
  #queue = [];
  #characters = 0;

  constructor(url) {
    try {
      // Alone, WebSocket would take any text at all for an address on this host.
      this.#socket = new WebSocket(new URL(url).href.replace(/^http/, "ws"));
    } catch {
      this.state = "closed";
      return;
    }
    this.#socket.onopen = () => (this.state = "open");
    this.#socket.onclose = this.#socket.onerror = () => (this.state = "closed");
    this.#socket.onmessage = ({ data }) => typeof data === "string" && this.#keep(data);
  }

  /** Does nothing unless the socket is open. */
  send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (this.#socket.bufferedAmount > MOST_CHARACTERS) this.close();
    else this.#socket.send(text);
  }

  /** The next text that arrived, even after the socket has closed, or undefined. */
  take() {
    const text = this.#queue.shift();
    this.#characters -= text?.length ?? 0;
    return text;
  }

  close() {
    this.state = "closed";
    this.#socket?.close();
  }

  #keep(text) {
    const full = this.#queue.length >= MOST_MESSAGES;
    if (full || this.#characters + text.length > MOST_CHARACTERS) return this.close();
    this.#queue.push(text);
    this.#characters += text.length;
  }
}
