import { badge, nameTag, portrait } from "./badges.js";
import { fill, h } from "web/dom.js";
import { drillEnding } from "./drill.js";
import { healthInWords } from "./health.js";
import { iconButton } from "web/icons.js";
import { rich, t } from "web/language.js";
import { seconds } from "./words.js";

/**
 * Words the reason of a verdict, which the game has worked out.
 * @param {import("./wire.js").Verdict} verdict
 * @param {string} game
 */
function reasonInWords({ reason, ticks, amount = 0, rival = 0 }, game) {
  const values = { time: seconds(ticks), health: healthInWords(game, amount), amount, rival };
  return {
    "last-standing": t("The last one standing, with {health}.", values),
    forfeit: t("Its last rival forfeited."),
    "sudden-death": t("It outlasted sudden death, with {health}.", values),
    spared: t("Sudden death spared it for dealing the most damage: {amount} against {rival}.", values),
    "score-at-time-out": t("Time ran out, and it had the best score: {amount} against {rival}.", values),
    "score-at-last-fall": t("The last ones fell together, and it had the best score: {amount} against {rival}.", values),
    "time-out": t("Time ran out at {time} s.", values),
    "fell-together": t("The last ones fell together."),
    abandoned: t("A player left at {time} s.", values),
    stopped: t("The server was stopped at {time} s.", values),
    "cut-off": t("The log ends at {time} s, and does not tell how the round ended.", values),
  }[reason];
}

/** Tells at a round's end who won and why, until it is dismissed. */
export class Banner {
  element = h("div", { class: "verdict", role: "status" });
  #playback;
  #drawing;
  #dismissed = false;

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
  }

  get isShowing() {
    return this.element.hasChildNodes();
  }

  dismiss() {
    this.#dismissed = true;
    this.update();
  }

  update() {
    const { atEnd, round: { head: { verdict } } } = this.#playback;
    this.#dismissed &&= atEnd;
    const wanted = atEnd && !this.#dismissed && verdict !== undefined;
    if (wanted === this.isShowing) return;
    fill(this.element, wanted && [...this.#words(verdict), iconButton("close", t("Close"), () => this.dismiss())]);
  }

  /** @param {import("./wire.js").Verdict} verdict */
  #words(verdict) {
    const { units, head: { game, unitsPerSeat, drill } } = this.#playback.round;
    if (drill) return [drillEnding(drill)];
    const firstOf = (/** @type {number} */ seat) => units[seat * unitsPerSeat];
    const reason = h("p", {}, reasonInWords(verdict, game));
    if (verdict.winner >= 0) {
      const { name, master, masterIndex, colourIndex } = firstOf(verdict.winner);
      return [
        portrait(this.#drawing, firstOf(verdict.winner)),
        h("div", {}, h("small", {}, t("Victory")), h("strong", {}, badge(name, colourIndex, masterIndex)),
          master && master !== name && h("span", "for", rich("for {master}", { master: nameTag(master, masterIndex) })), reason),
      ];
    }
    const isDraw = verdict.reason === "time-out" || verdict.reason === "fell-together", mostNamed = 6;
    const tied = isDraw ? (verdict.tied ?? []).map(firstOf) : [];
    return [h("div", {}, h("strong", {}, isDraw ? t("A draw") : verdict.reason === "cut-off" ? t("No winner is known") : t("No winner")),
      h("span", "tied", tied.slice(0, mostNamed).map(({ name, colourIndex, masterIndex }) => badge(name, colourIndex, masterIndex)), tied.length > mostNamed && t("and {n} more", { n: tied.length - mostNamed })),
      reason)];
  }
}
