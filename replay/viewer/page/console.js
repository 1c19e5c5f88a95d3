import { fill, h } from "web/dom.js";
import { plural, t } from "web/language.js";
import { countUpTo } from "./track.js";
import { seconds } from "./words.js";

/** How many lines are laid out at first, and for each press of "earlier". */
const PAGE_LINES = 300;

/** A console that is within so many pixels of its end follows new lines. */
const NEAR_END_PIXELS = 8;

/**
 * What one program has printed. A print has the time of its own tick, as in the terminal,
 * but it shows one tick earlier, with the world that the program saw.
 */
export class PrintConsole {
  #earlier = h("button", { class: "earlier", onclick: () => this.#showEarlier() });
  #list = h("div");
  element = h("div", { class: "console", role: "log", "aria-live": "off", "aria-label": t("Console"), tabindex: "0", "data-scrolls": "" }, this.#earlier, this.#list);
  /** @type {{tick: number, words: string}[]} Setup has the tick 0. */
  #lines = [];
  #source = "";
  /** The lines from first up to end are in the list. */
  #first = 0;
  #end = 0;
  #tick = -1;
  /** The scroll position at which the end was last found. */
  #endTop = 0;

  constructor() {
    new ResizeObserver(() => this.#isScrolledBack() || this.#scrollToEnd()).observe(this.element);
  }

  /**
   * @param {import("./round.js").Round} round
   * @param {number} seat
   * @param {number} tick
   */
  update(round, seat, tick) {
    const source = `${seat} ${round.prints.length}`, isOtherSeat = !this.#source.startsWith(`${seat} `);
    if (source === this.#source && tick === this.#tick) return;
    if (source !== this.#source) {
      this.#lines = round.prints.filter(({ id }) => id === seat)
        .flatMap((print) => print.text.replace(/\n$/, "").split("\n").map((words) => ({ tick: print.tick, words })));
    }
    [this.#source, this.#tick] = [source, tick];
    this.#list.dataset.empty = round.head.hasEvents ? t("Nothing printed so far.") : t("Prints are in the events file, and this log has none.");

    const end = countUpTo(this.#lines.length, (i) => this.#lines[i].tick, tick + 1);
    const isBeingRead = !isOtherSeat && end > this.#first && this.#isScrolledBack();
    const first = isBeingRead ? this.#first : Math.max(end - PAGE_LINES, 0);
    if (isOtherSeat || first < this.#first || first >= this.#end) {
      fill(this.#list);
      this.#first = this.#end = first;
    }
    for (; this.#first < first; this.#first++) this.#list.firstElementChild?.remove();
    for (; this.#end > end; this.#end--) this.#list.lastElementChild?.remove();
    for (; this.#end < end; this.#end++) this.#list.append(this.#line(this.#end));
    this.#markPresent();
    this.#countEarlier();
    if (isBeingRead) this.#endTop = this.element.scrollHeight - this.element.clientHeight;
    else this.#scrollToEnd();
  }

  /** Whether the reader has scrolled up. A console that has shrunk is not at its end either, but does not count. */
  #isScrolledBack() {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    return scrollTop < Math.min(this.#endTop, scrollHeight - clientHeight) - NEAR_END_PIXELS;
  }

  #scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
    this.#endTop = this.element.scrollTop;
  }

  /** @param {number} index */
  #line(index) {
    const { tick, words } = this.#lines[index];
    return h("p", {}, h("time", {}, tick === 0 ? "setup" : seconds(tick)), h("bdi", {}, words));
  }

  #markPresent() {
    this.#list.querySelectorAll(".now").forEach((line) => line.classList.remove("now"));
    for (let i = this.#end - 1; i >= this.#first && this.#lines[i].tick === this.#tick + 1; i--) this.#list.children[i - this.#first].classList.add("now");
  }

  #countEarlier() {
    this.#earlier.hidden = this.#first === 0;
    this.#earlier.textContent = plural(this.#first, "Show {n} earlier line", "Show earlier lines ({n})");
  }

  #showEarlier() {
    const { element } = this, fromEnd = element.scrollHeight - element.scrollTop, count = Math.min(this.#first, Math.max(PAGE_LINES, this.#end - this.#first));
    for (let i = 0; i < count; i++) this.#list.prepend(this.#line(--this.#first));
    this.#countEarlier();
    element.scrollTop = element.scrollHeight - fromEnd;
    this.#endTop = element.scrollHeight - element.clientHeight;
    element.focus({ preventScroll: true });
  }
}
