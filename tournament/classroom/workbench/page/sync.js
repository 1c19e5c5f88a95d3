// Keeps the editor and the file in step. Neither's change replaces the other's without a word.
import { alertNotice, h, setText } from "web/dom.js";
import { t } from "web/language.js";
import { Banner } from "./banner.js";
import { Drafts } from "./drafts.js";
import { ask, CONFLICT, Latest, Refusal } from "./server.js";

/** @typedef {import("./wire.js").Source} Source */

const RETRY_MS = 1500;
const NOT_FOUND = 404;

export class Sync {
  /** The Save button. */
  button = h("button", { class: "button small main save", title: "Ctrl+S", onclick: () => this.save() });
  trouble = alertNotice();
  banner = new Banner();
  #editor;
  #on;
  #drafts;
  /** The file as last seen. */
  #file;
  /** The version that the editor's text was made from. While it is not the file's, they conflict. */
  #base;
  /** Whether the file is deleted. */
  #gone = false;
  /** The text of the last save from this page, until a save from elsewhere has replaced it and the student has seen so. @type {string | undefined} */
  #savedHere;
  #watching = new Latest();
  /** After a failure the watch asks for an answer at once, so that the page knows that the server is back. */
  #failed = false;
  #retryTimer = 0;

  /**
   * @param {import("./editor/editor.js").Editor} editor It has the file's unsaved text, if there is one.
   * @param {Source} file
   * @param {{saved: (text: string) => void, back: () => void}} on
   */
  constructor(editor, file, on) {
    this.#editor = editor;
    this.#on = on;
    this.#file = file;
    this.#base = file.unsaved?.base ?? file.version;
    this.#drafts = new Drafts(editor.text, () => ({ text: editor.text, base: this.#base }));
    // A browser has few connections to spare, so only a page in view waits for changes.
    document.addEventListener("visibilitychange", () => this.#watch());
    this.#see(file);
    this.#watch();
  }

  get #edited() {
    return this.#editor.text !== this.#file.text;
  }

  /** Call it after each change in the editor. */
  typed() {
    this.#update();
    this.#drafts.sendSoon();
  }

  /** Puts another text in the editor. What was typed there becomes an earlier version. @param {string} text */
  restore(text) {
    this.#drafts.setAside();
    this.#editor.replace(text);
  }

  save() {
    this.#drafts.inTurn(async () => {
      // Else the watch could take this very save for somebody else's.
      this.#stopWatching();
      try {
        this.#file = await ask("PUT", "source", { text: this.#editor.text, base: this.#base, tab: this.#drafts.tab });
        const { text, version } = this.#file;
        [this.#base, this.#drafts.kept, this.#savedHere, this.#gone] = [version, text, text, false];
        setText(this.trouble, "");
        this.#on.saved(text);
      } catch (error) {
        // The watch fetches the text that is in the way.
        if (error instanceof Refusal && error.status !== CONFLICT) setText(this.trouble, t("Not saved: {cause}", { cause: error.message }));
      }
      this.#update();
      this.#watch();
    });
  }

  #stopWatching() {
    clearTimeout(this.#retryTimer);
    this.#watching.cancel();
  }

  async #watch() {
    const afterFailure = this.#failed;
    this.#stopWatching();
    if (document.hidden) return;
    try {
      const file = await this.#watching.ask("GET", afterFailure ? "source" : `source?after=${this.#gone ? "gone" : this.#file.version}`);
      if (afterFailure) {
        setText(this.trouble, "");
        [this.#failed, this.#drafts.reachable] = [false, true];
      }
      this.#see(file);
      if (afterFailure) {
        this.#on.back();
        this.#drafts.send();
      }
      this.#watch();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setText(this.trouble, error.message);
      [this.#failed, this.#drafts.reachable, this.#gone] = [true, false, this.#gone || error.status === NOT_FOUND];
      this.#update();
      this.#retryTimer = setTimeout(() => this.#watch(), RETRY_MS);
    }
  }

  /** @param {Source} file As the server has it now. */
  #see(file) {
    const gone = file.gone === true;
    if (gone || this.#gone) setText(this.trouble, gone ? t("The file has been deleted or moved. Save to write it again.") : "");
    this.#gone = gone;
    if (!gone && file.version !== this.#file.version) {
      const editedHere = this.#edited;
      [this.#file, this.#drafts.kept] = [file, file.text];
      if (editedHere) this.#drafts.send();
      else this.#editor.replace(file.text);
      this.#on.saved(file.text);
    }
    this.#update();
  }

  #update() {
    if (!this.#edited) this.#base = this.#file.version;
    const unsaved = this.#edited || this.#gone, theirs = this.#file.text;
    setText(this.button, unsaved ? t("Save and fight") : t("Saved"));
    this.button.classList.toggle("main", unsaved);

    const takeTheirs = () => {
      this.#savedHere = undefined;
      this.restore(this.#file.text);
      this.#update();
    };
    const saveMine = () => {
      this.#base = this.#file.version;
      this.save();
    };
    if (this.#base !== this.#file.version) {
      this.banner.show(t("The file was saved elsewhere while you were editing here."), this.#editor.text, theirs,
        [[t("Take that version"), takeTheirs], [t("Save mine over it"), saveMine]]);
    } else if (this.#savedHere !== undefined && this.#savedHere !== theirs) {
      this.banner.show(t("A save from elsewhere has replaced what you saved here."), this.#savedHere, theirs, [
        [t("Keep that version"), () => ((this.#savedHere = undefined), this.#update())],
        [t("Bring mine back"), () => (this.restore(this.#savedHere ?? ""), this.save())],
      ]);
    } else this.banner.hide();
  }
}
