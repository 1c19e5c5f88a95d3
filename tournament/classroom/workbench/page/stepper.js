// The paused round's API calls and variables. The server plays the round again
// up to the tick that is asked for, so stepping back costs no more than stepping on.
import { fill, h } from "web/dom.js";
import { plural, say, t } from "web/language.js";
import { seconds } from "viewer/words.js";
import { Latest } from "./server.js";

/**
 * @typedef {import("./wire.js").Step} Step
 * @typedef {{bout: import("./wire.js").Bout, trace: import("./trace.js").Trace, player: import("viewer/player.js").Player}} Showing
 */

export class Stepper {
  #title = h("h2");
  #calls = h("ol", "calls");
  #variables = h("dl", "variables");
  #light;
  #request = new Latest();
  /** @type {Showing | undefined} */
  #showing;
  /** The tick whose steps are shown or asked for. @type {number | undefined} */
  #tick;
  /** @type {import("./wire.js").Steps} */
  #found = { steps: [], more: 0 };
  #chosen = 0;
  /** Picks the step to begin with, once the next tick's have come. @type {(steps: Step[]) => number} */
  #choose = lastOf;

  /** @param {(lines: number[], steps: Step[]) => void} light */
  constructor(light) {
    this.#light = light;
    /** @type {(label: string, key: string, way: 1 | -1) => HTMLElement} */
    const button = (label, key, way) => h("button", { class: "button small", title: key, onclick: () => this.step(way) }, label);
    this.element = h("section", "stepper",
      h("header", {}, this.#title, button(t("◀ Call"), "F8", -1), button(t("Call ▶"), "F9", 1)), this.#calls,
      h("header", {}, h("h2", {}, t("Variables"))), this.#variables);
    this.#rest();
  }

  /** @param {Showing} showing */
  setRound(showing) {
    this.#showing = showing;
    this.#rest();
  }

  /** @param {import("viewer/player.js").Moment} moment */
  follow({ tick, playing }) {
    if (playing && this.#tick !== undefined) this.#rest();
    if (playing) this.#light([this.#showing?.trace.actionLine(tick) ?? 0], []);
    else if (tick !== this.#tick) this.#load(tick);
  }

  /**
   * Pauses on a tick.
   * @param {number} tick
   * @param {(steps: Step[]) => number} choose Returns the index of the step to begin with.
   */
  goTo(tick, choose = lastOf) {
    this.#choose = choose;
    this.#showing?.player.goTo({ playing: false, tick });
    this.#load(tick);
  }

  /** Goes to the call before or after, in whichever tick that is. @param {1 | -1} way */
  step(way) {
    if (!this.#showing) return;
    const { tick, playing } = this.#showing.player.moment, ticks = this.#showing.trace.ticksOf();
    if (playing) return this.goTo(tick);
    if (this.#found.steps[this.#chosen + way]) return this.#show(this.#chosen + way);
    const next = way > 0 ? ticks.find((other) => other > tick) : ticks.findLast((other) => other < tick);
    if (next !== undefined) this.goTo(next, way > 0 ? () => 0 : lastOf);
  }

  #rest() {
    this.#request.cancel();
    [this.#tick, this.#found] = [undefined, { steps: [], more: 0 }];
    delete this.element.dataset.tick;
    fill(this.#title, t("Calls"));
    fill(this.#calls, h("li", "quiet", t("Pause to see each call. Click a line's number to find its calls.")));
    fill(this.#variables, this.#caveat());
  }

  /** Says what the trace lacks, if anything. */
  #caveat() {
    const trace = this.#showing?.trace;
    if (!trace || trace.pending || trace.complete) return undefined;
    return h("p", "caveat", trace.build.optimised
      ? t("No values are shown, and lines may be off: the build for debugging played another round. Look for an index out of range, a stray pointer, a division by zero or a very heavy loop.")
      : t("Some calls have no known line, so calls that never ran are not dimmed."));
  }

  /** @param {number} tick */
  async #load(tick) {
    if (!this.#showing || this.#showing.trace.pending) return;
    const { bout, trace } = this.#showing, choose = this.#choose;
    [this.#tick, this.#found, this.#choose] = [tick, { steps: [], more: 0 }, lastOf];
    try {
      this.#found = await this.#request.ask("POST", "steps", { ...bout, ...trace.build, ...trace.decidedAt(tick) });
    } catch (error) {
      fill(this.#variables);
      this.#light([], []);
      return fill(this.#calls, h("li", "crash", /** @type {Error} */ (error).message));
    }
    this.element.dataset.tick = String(tick);
    fill(this.#title, t("Calls at {time} s", { time: seconds(tick) }));
    this.#show(Math.max(choose(this.#found.steps), 0));
  }

  /** @param {number} chosen */
  #show(chosen) {
    const { steps, more, running } = this.#found, step = steps[chosen] ?? running;
    this.#chosen = chosen;
    const items = steps.map(({ lines, words, cause, note, kind }, i) => h("li", kind,
      h("button", { "aria-current": String(i === chosen), onclick: () => this.#show(i) },
        h("small", {}, lines[0] || ""), h("code", {}, say(cause ?? words)), note && h("em", {}, say(note)))));
    fill(this.#calls, items,
      more > 0 && h("li", "quiet", plural(more, "{n} more call is not shown.", "{n} more calls are not shown.")),
      steps.length === 0 && h("li", "quiet", running ? t("{call} is still under way.", { call: running.words }) : t("No calls.")));
    items[chosen]?.scrollIntoView({ block: "nearest" });

    const before = new Map(variablesOf(steps[chosen - 1]).map(({ name, value }) => [name, value]));
    fill(this.#variables, this.#caveat(), variablesOf(step).flatMap(({ name, value }) =>
      [h("dt", {}, name), h("dd", chosen > 0 && before.get(name) !== value ? "changed" : "", value)]));
    this.#light(step?.lines ?? [], steps.filter(({ kind }) => kind !== "crash"));
  }
}

/** Lists the local variables, each with its function, and then the global ones. @param {Step | undefined} step */
function variablesOf(step) {
  const locals = (step?.locals ?? []).flatMap((running) =>
    running.variables.map(({ name, value }) => ({ name: t("{name} (in {function})", { name, function: running.function }), value })));
  return [...locals, ...(step?.variables ?? [])];
}

/** The last step of a tick is its action, if it has one. @param {Step[]} steps */
function lastOf(steps) {
  return steps.length - 1;
}
