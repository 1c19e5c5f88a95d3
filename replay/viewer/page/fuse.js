import { isDialogOpen } from "web/dialog.js";
import { h } from "web/dom.js";

/** A countdown, shown as a bar that fills. When it is full it calls back, or starts again while a dialog is open. */
export class Fuse {
  #bar = h("i");
  element = h("div", { class: "fuse", "data-state": "out" }, this.#bar);
  #burning;

  /**
   * @param {number} durationMs
   * @param {() => void} atEnd
   * @param {AbortSignal} signal
   */
  constructor(durationMs, atEnd, signal) {
    this.#burning = new Animation(new KeyframeEffect(this.#bar, { transform: ["scaleX(0)", "scaleX(1)"] }, durationMs));
    this.#burning.onfinish = () => (isDialogOpen() ? this.light() : atEnd());
    signal.addEventListener("abort", () => this.#burning.cancel());
  }

  get isLit() {
    return this.element.dataset.state === "lit";
  }

  light() {
    this.#burning.play();
    this.element.dataset.state = "lit";
  }

  toggle() {
    if (!this.isLit) return this.light();
    this.#burning.pause();
    this.element.dataset.state = "held";
  }

  putOut() {
    this.#burning.cancel();
    this.element.dataset.state = "out";
  }
}
