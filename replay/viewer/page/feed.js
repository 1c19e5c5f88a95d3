import { badge, h } from "./dom.js";
import { rich, t, translate } from "./language.js";
import { seconds } from "./words.js";

/** The kill feed: deaths and other news up to the present, newest first. */
export class Feed {
  #list = h("ol", { "data-empty": t("Nobody has fallen.") });
  element = h("section", "feed", h("h2", {}, t("Feed")), this.#list);
  #playback;
  #drawing;
  /** @type {import("./round.js").GameEvent[]} */
  #news = [];
  /** @type {import("./round.js").GameEvent[] | undefined} */
  #newsFrom;

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
  }

  /** @param {import("./round.js").Frame} frame */
  update({ round, tick }) {
    if (this.#newsFrom !== round.events) {
      this.#newsFrom = round.events;
      this.#news = round.events.filter((event) => event.kind === "death" || this.#drawing.news?.(event));
    }
    const due = this.#news.findLastIndex((event) => event.tick <= tick) + 1;
    let shown = this.#list.childElementCount;
    for (; shown > due; shown--) this.#list.firstElementChild?.remove();
    for (; shown < due; shown++) this.#list.prepend(this.#item(this.#news[shown]));
  }

  /** @param {import("./round.js").GameEvent} event */
  #item(event) {
    const { round } = this.#playback;
    const named = (/** @type {number} */ id) => round.units[id] && badge(round.units[id].name, round.head.seats[round.units[id].seat].colour);
    const who = named(event.id), killer = event.by !== event.id && named(event.by);
    let words = [who, " ", this.#drawing.news?.(event)];
    if (event.kind === "death") {
      const cause = [event.what, event.text].filter(Boolean).map(translate).join(": ");
      words = [...(killer ? rich("{killer} killed {victim}", { killer, victim: who }) : rich("{victim} fell", { victim: who })), cause && h("small", {}, cause)];
    }
    return h("li", event.kind === "death" ? "death" : "",
      h("button", { onclick: () => this.#playback.seek(event.tick) }, h("time", {}, seconds(event.tick)), h("span", {}, words)));
  }
}
