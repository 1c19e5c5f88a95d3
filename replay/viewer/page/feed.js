import { unitBadge } from "./badges.js";
import { causeOf, killerOf } from "./death.js";
import { h } from "web/dom.js";
import { rich, t } from "web/language.js";
import { eventReader } from "./round.js";
import { seconds } from "./words.js";

/** The kill feed: deaths and other news up to the present, newest first. */
export class Feed {
  #list = h("ol", { "data-empty": t("Nobody has fallen.") });
  element = h("section", "feed", h("h2", {}, t("Feed")), this.#list);
  #playback;
  #drawing;
  /** @type {import("./round.js").GameEvent[]} */
  #news = [];
  #readNews;

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
    this.#readNews = eventReader(playback.round, () => (this.#news = []), (event) => {
      if (event.kind === "death" || drawing.news?.(event)) this.#news.push(event);
    });
  }

  /** @param {import("./round.js").Frame} frame */
  update({ tick }) {
    this.#readNews();
    const due = this.#news.findLastIndex((event) => event.tick <= tick) + 1;
    let shown = this.#list.childElementCount;
    for (; shown > due; shown--) this.#list.firstElementChild?.remove();
    for (; shown < due; shown++) this.#list.prepend(this.#item(this.#news[shown]));
  }

  /** @param {import("./round.js").GameEvent} event */
  #item(event) {
    const { round } = this.#playback;
    const unit = round.units[event.id], killer = killerOf(round, event);
    const who = unit && unitBadge(round, unit), isDeath = event.kind === "death";
    let words = [who, " ", this.#drawing.news?.(event)];
    if (isDeath) {
      const deed = killer ? rich("{killer} killed {victim}", { killer: unitBadge(round, killer), victim: who }) : [who, " ", this.#drawing.ownDoing?.(event) ?? t("fell")];
      words = [...deed, h("small", {}, causeOf(event))];
    }
    return h("li", isDeath ? "death" : "",
      h("button", { onclick: () => this.#playback.pauseAt(event.tick) }, h("time", {}, seconds(event.tick)), h("span", {}, words)));
  }
}
