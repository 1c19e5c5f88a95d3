// Plays the saved text, and keeps the round, its findings and the editor's lines pointing at each other.
import { h } from "web/dom.js";
import { say, t } from "web/language.js";
import { mountPlayer } from "viewer/player.js";
import { Choices } from "./choices.js";
import { TaskPanel } from "./drill.js";
import { showFindings } from "./findings.js";
import { Ladder } from "./ladder.js";
import { Margins } from "./margins.js";
import { Latest } from "./server.js";
import { Stepper } from "./stepper.js";
import { Trace } from "./trace.js";

/** @typedef {import("./wire.js").Finding} Finding */

export class Rounds {
  findings = h("ul", { class: "findings", "aria-live": "polite" });
  arena = h("div", "arena", h("p", "quiet", t("The round shows here once the program builds.")));
  stepper = new Stepper((lines, steps) => this.#light(lines, steps));
  ladder = new Ladder(({ id, loss }) => this.choices.set([id], loss), () => this.choices.revealLegends());
  task;
  choices;
  margins;
  /** The text as last saved. */
  saved;
  #file;
  #editor;
  #playing = new Latest();
  #tracing = new Latest();
  #checking = new Latest();
  #comparing = new Latest();
  /** Identifies the files of the last play. It is undefined if they did not build. @type {string | undefined} */
  #stamp;
  #leaving = new AbortController();
  /** @type {import("./stepper.js").Showing | undefined} */
  #showing;

  /**
   * @param {import("./wire.js").About} about
   * @param {import("./editor/editor.js").Editor} editor
   * @param {string} saved
   */
  constructor(about, editor, saved) {
    this.#file = about.file;
    this.#editor = editor;
    this.saved = saved;
    this.task = new TaskPanel(about.language);
    this.margins = new Margins(editor, new Map(about.entries.flatMap((entry) => (entry.function ? [[entry.name, entry.function]] : []))));
    this.choices = new Choices(about, () => this.play(false));
    // Whoever comes back from another window may have changed an imported file there.
    addEventListener("focus", () => this.#playIfChanged());
  }

  get #bout() {
    return { text: this.saved, rivals: this.choices.rivals, seed: this.choices.seed };
  }

  async #playIfChanged() {
    if (this.arena.ariaBusy === "true") return;
    /** @type {import("./wire.js").Played | undefined} */
    const played = await this.#comparing.ask("POST", "round", this.#bout).catch(() => undefined);
    if (played && played.trace?.stamp !== this.#stamp) this.play(true);
  }

  /** @param {boolean} keepMoment */
  async play(keepMoment) {
    const bout = this.#bout;
    this.#comparing.cancel();
    this.#checking.cancel();
    this.arena.ariaBusy = "true";
    /** @type {import("./wire.js").Played} */
    const played = await this.#playing.ask("POST", "round", bout).catch(({ message }) => ({ findings: [{ severity: "error", message }] }));
    this.arena.ariaBusy = "false";
    const { round, trace } = played, findings = findingsOf(played);
    this.#stamp = trace?.stamp;
    this.#list(bout.text, findings);
    if (played.task || !this.choices.drill) this.task.show(played.task);
    if (!round || !trace) {
      this.ladder.play(bout.text, this.choices.drill);
      this.#showing?.player.notify(t("This is the last round that could be played."));
      this.#editor.reveal(this.margins.built.indexOf(findings.find(({ file }) => file === this.#file)?.line));
      return;
    }
    this.#mount(bout, round, trace, keepMoment);
    if (played.crash) this.#open(played.crash);
    const showing = this.#showing;
    // After the first frame, which they would delay.
    requestAnimationFrame(async () => {
      if (showing !== this.#showing) return;
      const tracing = trace.pending ? this.#fetchTrace(bout, trace.stamp, findings) : findings;
      this.ladder.play(bout.text, this.choices.drill);
      const known = await tracing;
      if (bout.text === this.saved) this.#check(bout.text, known);
    });
  }

  /**
   * Asks for the trace of a round that came without it, and returns the findings with those that it adds.
   * @param {import("./wire.js").Bout} bout
   * @param {string} stamp
   * @param {Finding[]} known
   */
  async #fetchTrace(bout, stamp, known) {
    /** @type {import("./wire.js").Played} */
    const traced = await this.#tracing.ask("POST", "trace", { ...bout, stamp })
      .catch(({ message }) => ({ findings: [...known, { severity: "warning", message }] }));
    const player = this.#showing?.player;
    if (traced.trace && player) {
      this.#setTrace(bout, traced.trace, player);
      this.stepper.follow(player.moment);
    }
    // A later save that did not build leaves this round on show, but has findings of its own.
    if (bout.text === this.saved) {
      this.#list(bout.text, findingsOf(traced));
      if (traced.crash) this.#open(traced.crash);
    }
    return findingsOf(traced);
  }

  /**
   * Adds what only a checking build finds, such as an index out of range.
   * @param {string} text
   * @param {Finding[]} known
   */
  async #check(text, known) {
    /** @type {Finding[]} */
    const found = await this.#checking.ask("POST", "check", { text, drill: this.choices.drill, seed: this.choices.seed }).catch(() => []);
    const fresh = found.filter(({ line, message }) => !known.some((other) => other.line === line && say(other.message) === say(message)));
    if (fresh.length > 0) this.#list(text, [...known, ...fresh]);
  }

  /**
   * @param {import("./wire.js").Bout} bout
   * @param {import("viewer/wire.js").Stretch} round
   * @param {import("./wire.js").Trace} traced
   * @param {boolean} keepMoment
   */
  #mount(bout, round, traced, keepMoment) {
    const before = this.#showing?.player;
    // A round that was watched to its end starts over: its end says nothing of the new one's.
    const { selected, fog } = before?.moment ?? { selected: 0, fog: false }; // at first the student's fighter, whose console then shows
    const moment = keepMoment && before && !before.playback.atEnd ? before.moment : { selected, fog };
    this.#leaving.abort();
    const { signal } = (this.#leaving = new AbortController());
    const player = mountPlayer(this.arena, round, { signal, moment, onChange: (now) => this.stepper.follow(now) });
    this.#tracing.cancel();
    this.#setTrace(bout, traced, player);
    this.arena.dataset.rounds = String(Number(this.arena.dataset.rounds ?? 0) + 1);
  }

  /**
   * @param {import("./wire.js").Bout} bout
   * @param {import("./wire.js").Trace} traced
   * @param {import("viewer/player.js").Player} player
   */
  #setTrace(bout, traced, player) {
    const trace = new Trace(traced, bout.text, player.playback.round.firstTick);
    this.#showing = { bout, trace, player };
    this.margins.setTrace(trace);
    this.stepper.setRound(this.#showing);
    this.arena.dataset.traced = String(!trace.pending);
  }

  /**
   * @param {string} text
   * @param {Finding[]} findings
   */
  #list(text, findings) {
    this.margins.setFindings(text, findings.filter(({ file }) => file === this.#file));
    showFindings(this.findings, findings, this.#file, (finding) => {
      const index = finding.file === this.#file ? this.margins.built.indexOf(finding.line) : -1;
      if (index >= 0) this.#editor.goTo(index, (finding.column ?? 1) - 1);
      this.#open(finding);
    });
  }

  /** Pauses the round where a finding happened, if it did in this round. @param {Finding} finding */
  #open({ tick, line, severity }) {
    if (tick === undefined || !this.#showing) return;
    this.#editor.reveal(this.margins.played.indexOf(line));
    this.stepper.goTo(this.#showing.trace.shownAt(tick),
      (steps) => steps.findIndex(({ kind, note, lines }) => (severity === "error" ? kind === "crash" : note && (lines[0] ?? 0) === (line ?? 0))));
  }

  /**
   * @param {number[]} lines
   * @param {import("./wire.js").Step[]} steps
   */
  #light(lines, steps) {
    this.margins.light(lines, steps);
    // The text must not move under someone who is typing or reading.
    const inUse = this.#showing?.player.moment.playing && this.#editor.element.matches(":focus-within, :hover");
    if (!inUse) this.#editor.reveal(this.margins.played.indexOf(lines[0]));
  }

  /** Marks a line's calls on the timeline, and returns their ticks. @param {number} index */
  markLine(index) {
    const line = this.margins.played.lineAt(index), ticks = (line && this.#showing?.trace.ticksOf(line)) || [];
    this.#showing?.player.setMarks(ticks);
    this.margins.pick(ticks.length > 0 ? line : 0);
    return ticks;
  }

  /** @param {number} index */
  jumpToLine(index) {
    const ticks = this.markLine(index), line = this.margins.played.lineAt(index), now = this.#showing?.player.moment.tick ?? 0;
    if (ticks.length > 0) this.stepper.goTo(ticks.find((tick) => tick > now) ?? ticks[0], (steps) => steps.findIndex(({ lines }) => lines[0] === line));
  }
}

/** Lists the crash first. @param {import("./wire.js").Played} played */
function findingsOf({ crash, findings }) {
  return crash ? [crash, ...findings] : findings;
}
