/** The WebSocket to a room. The address bar has the room's link meanwhile, so that a reload comes back to it. */

/** The folder that the page is in. A room's link is that and a name. */
export const HOME = new URL(".", location.href).href;

const token = () => Array.from(crypto.getRandomValues(new Uint8Array(10)), (it) => it.toString(16).padStart(2, "0")).join("");

export class Room {
  /** @type {WebSocket | undefined} */
  #socket;
  #secret = token() + token();
  #tell;

  /** @param {(id: number, event: string, text: string) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    try {
      // Each tab has its own, which outlasts a reload.
      sessionStorage.setItem("banmen secret", (this.#secret = sessionStorage.getItem("banmen secret") ?? this.#secret));
    } catch {
      // With no storage it lasts until then.
    }
  }

  make() {
    return HOME + token();
  }

  /**
   * @param {number} id
   * @param {string} link
   */
  dial(id, link) {
    this.#socket?.close();
    history.replaceState(null, "", link);
    const socket = (this.#socket = new WebSocket(link.replace(/^http/, "ws")));
    socket.onopen = () => this.#tell(id, "open", this.#secret);
    socket.onmessage = ({ data }) => this.#tell(id, "message", String(data));
    socket.onclose = () => this.#tell(id, "close", "");
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  hangUp() {
    this.#socket?.close();
    history.replaceState(null, "", HOME);
  }
}
