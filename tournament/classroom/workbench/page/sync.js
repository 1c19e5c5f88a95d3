// Keeps the editor and the file in step. Neither's change replaces the other's without the student's word.
import { fill, h, setText } from "web/dom.js";
import { t } from "web/language.js";
import { ask, Latest, Refusal } from "./server.js";

/** @typedef {import("./server.js").Source} Source */

const RETRY_MS = 1500;
const TYPING_PAUSE_MS = 1000;
const CONFLICT = 409;

export class Sync {
  /** The Save button. */
  button = h("button", { class: "button main save", title: "Ctrl+S", onclick: () => this.save() });
  /** Asks which text to keep, when both have changed. */
  banner = h("div", { class: "banner", role: "alert", hidden: "" });
  #editor;
  #on;
  #keepsUnsaved;
  /** The file as last seen. */
  #file;
  /** The version that the editor's text was made from. While it is not the file's, they conflict. */
  #base;
  #watching = new Latest();
  /** Writes go one after the other. */
  #writing = Promise.resolve();
  #retryTimer = 0;
  #typingTimer = 0;
  /** The text that the server has, saved or not. */
  #kept = "";
  #tab = Math.random().toString(36).slice(2);

  /**
   * @param {import("./editor/editor.js").Editor} editor
   * @param {Source} file
   * @param {boolean} keepsUnsaved Whether the server keeps what is typed and not saved.
   * @param {{saved: (text: string) => void, trouble: (message: string) => void, back: () => void}} on
   */
  constructor(editor, file, keepsUnsaved, on) {
    this.#editor = editor;
    this.#on = on;
    this.#keepsUnsaved = keepsUnsaved;
    this.#file = file;
    this.#base = file.unsaved?.base ?? file.version;
    editor.open((this.#kept = file.unsaved?.text ?? file.text));
    addEventListener("beforeunload", (leaving) => this.#unsaved && editor.text !== this.#kept && leaving.preventDefault());
    // A browser has few connections to spare, so only a page in view waits for changes.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hide() : this.#watch()));
    this.#update();
    this.#watch();
  }

  get #unsaved() {
    return this.#editor.text !== this.#file.text;
  }

  /** Call it after each change in the editor. */
  typed() {
    this.#update();
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(() => this.#keepUnsaved(), TYPING_PAUSE_MS);
  }

  save() {
    this.#writing = this.#writing.then(async () => {
      // Else the watch could take this very save for somebody else's.
      this.#stopWatching();
      try {
        this.#file = await ask("PUT", "source", { text: this.#editor.text, base: this.#base, tab: this.#tab });
        [this.#base, this.#kept] = [this.#file.version, this.#file.text];
        this.#on.trouble("");
        this.#on.saved(this.#file.text);
      } catch (error) {
        // The watch fetches the text that is in the way.
        if (error instanceof Refusal && error.status !== CONFLICT) this.#on.trouble(t("Not saved: {cause}", { cause: error.message }));
      }
      this.#update();
      this.#watch();
    });
  }

  #keepUnsaved() {
    this.#writing = this.#writing.then(async () => {
      const { text } = this.#editor;
      if (!this.#keepsUnsaved || text === this.#kept) return;
      // A failure shows through the watch, and leaving the page then asks first.
      await ask("PUT", "unsaved", { text, base: this.#base, tab: this.#tab }, { keepalive: document.hidden }).then(() => (this.#kept = text), () => {});
    });
  }

  #hide() {
    this.#stopWatching();
    this.#keepUnsaved();
  }

  #stopWatching() {
    clearTimeout(this.#retryTimer);
    this.#watching.cancel();
  }

  /** @param {boolean} afterFailure The server then answers at once, so that the page knows it is back. */
  async #watch(afterFailure = false) {
    this.#stopWatching();
    if (document.hidden) return;
    try {
      const file = await this.#watching.ask("GET", afterFailure ? "source" : `source?after=${this.#file.version}`);
      if (file.version !== this.#file.version) this.#fileChanged(file);
      if (afterFailure) {
        this.#on.trouble("");
        this.#on.back();
        this.#keepUnsaved();
      }
      this.#watch();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#on.trouble(error.message);
      this.#retryTimer = setTimeout(() => this.#watch(true), RETRY_MS);
    }
  }

  /** @param {Source} file */
  #fileChanged(file) {
    const editedHere = this.#unsaved;
    [this.#file, this.#kept] = [file, file.text];
    if (editedHere) this.#keepUnsaved();
    else this.#takeFile();
    this.#update();
    this.#on.saved(file.text);
  }

  #takeFile() {
    this.#editor.replace(this.#file.text);
    this.#update();
  }

  #keepMine() {
    this.#base = this.#file.version;
    this.save();
  }

  #update() {
    if (!this.#unsaved) this.#base = this.#file.version;
    setText(this.button, this.#unsaved ? t("Save and fight") : t("Saved"));
    this.button.classList.toggle("main", this.#unsaved);
    const conflict = this.#base !== this.#file.version;
    if (conflict === !this.banner.hidden) return;
    this.banner.hidden = !conflict;
    fill(this.banner, conflict && [
      h("p", {}, t("The file was saved elsewhere while you were editing here.")),
      h("button", { class: "button", onclick: () => this.#takeFile() }, t("Take that version (Ctrl+Z brings yours back)")),
      h("button", { class: "button", onclick: () => this.#keepMine() }, t("Save mine over it")),
    ]);
  }
}
