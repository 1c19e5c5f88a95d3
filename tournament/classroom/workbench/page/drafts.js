// Sends the server what is typed and not saved, so that it outlasts the page.
import { ask } from "./server.js";

const EVERY_MS = 1000;
/** Browsers finish a request of up to 64 KiB after its page has gone. */
const MOST_PARTING_BYTES = 60_000;

const newTab = () => Math.random().toString(36).slice(2);

export class Drafts {
  /** The server makes an earlier version of another tab's typing before it drops it. */
  tab = newTab();
  /** Whether the server answers, as far as is known. */
  reachable = true;
  /** The text that the server has, saved or not. */
  kept;
  #typing;
  #timer = 0;
  #writing = Promise.resolve();

  /**
   * @param {string} kept
   * @param {() => import("./wire.js").Edit} typing Returns what the editor has.
   */
  constructor(kept, typing) {
    this.kept = kept;
    this.#typing = () => ({ ...typing(), tab: this.tab });
    addEventListener("beforeunload", (leaving) => this.#sendAtOnce() || leaving.preventDefault());
    document.addEventListener("visibilitychange", () => document.hidden && (this.#sendAtOnce() || this.send()));
  }

  /** Runs a write after those before it, so that an older text never arrives last. @param {() => Promise<void>} write */
  inTurn(write) {
    this.#writing = this.#writing.then(write);
  }

  sendSoon() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.send();
    }, EVERY_MS);
  }

  send() {
    this.inTurn(() => this.#put(this.#typing()));
  }

  /** Call it before the editor's text is replaced: what was typed then becomes an earlier version. */
  setAside() {
    const edit = this.#typing();
    this.inTurn(() => this.#put(edit));
    this.tab = newTab();
  }

  /** Reports whether the typing is safe if the page goes now. */
  #sendAtOnce() {
    const edit = this.#typing();
    if (edit.text === this.kept) return true;
    if (!this.reachable || new Blob([JSON.stringify(edit)]).size > MOST_PARTING_BYTES) return false;
    this.#put(edit, { keepalive: true });
    return true;
  }

  /**
   * @param {import("./wire.js").Edit & {tab: string}} edit
   * @param {RequestInit} [options]
   */
  async #put(edit, options) {
    if (edit.text === this.kept) return;
    this.reachable = await ask("PUT", "unsaved", edit, options).then(() => true, () => false);
    if (this.reachable) this.kept = edit.text;
  }
}
