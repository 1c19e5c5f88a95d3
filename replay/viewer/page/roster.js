import { nameTag, portrait, tint, unitBadge } from "./badges.js";
import { h, setText } from "web/dom.js";
import { language, t } from "web/language.js";
import { isFound, isLong, numberOf } from "./names.js";
import { BAR_COLOURS, clamp } from "./paint.js";
import { seconds } from "./words.js";

/** @typedef {import("./round.js").Unit} Unit */

/** With more units than this, cards are small and can be searched. */
const MOST_ROOMY_CARDS = 7;
const byName = new Intl.Collator(language, { numeric: true }).compare;

/** The list of everyone in the round, with their bars: the living first, and then the latest to fall. */
export class Roster {
  #count = h("h2");
  #search = h("input", {
    type: "search", placeholder: t("Find yours"), "aria-label": t("Find yours"),
    oninput: () => this.#playback.changed(), onkeydown: (event) => this.#typed(event),
  });
  #list = h("div", "cards numbered");
  #noMatch = h("p", { class: "quiet", hidden: "" }, t("Nobody here has that name."));
  element = h("section", { class: "roster", "aria-label": t("Who is in the round") }, h("header", {}, this.#count, this.#search), this.#list, this.#noMatch);
  #playback;
  #drawing;
  /** @type {Card[]} By unit. */
  #cards = [];
  /** @type {Unit[]} */
  #listed = [];
  #listedFor = "";

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
  }

  focusSearch() {
    this.#search.focus();
  }

  /** @param {import("./round.js").Frame} frame */
  update(frame) {
    const { round, figures } = frame, living = figures.filter(({ dead }) => !dead).length;
    for (const figure of figures) {
      const shown = this.#drawing.card(figure, frame);
      this.#cards[figure.unit.id] ??= new Card(this.#playback, this.#drawing, figure.unit, shown);
      this.#cards[figure.unit.id].update(figure, shown);
    }
    const listedFor = `${figures.length} ${living} ${this.#search.value}`;
    if (listedFor === this.#listedFor) return;
    this.#listedFor = listedFor;
    this.element.classList.toggle("dense", round.units.length > MOST_ROOMY_CARDS);
    setText(this.#count, t("{living} of {all} alive", { living, all: figures.length }));
    this.#arrange(frame);
  }

  /** @param {import("./round.js").Frame} frame */
  #arrange({ round, figures }) {
    const fellAt = (/** @type {import("./round.js").Figure} */ { dead, unit }) => (dead ? unit.deathTick : Number.MAX_VALUE);
    this.#listed = figures
      .filter(({ unit }) => isFound(`${unit.master}\n${unit.name} ${unit.letter}\n${numberOf(unit.masterIndex)}`, this.#search.value))
      .sort((a, b) => fellAt(b) - fellAt(a) || (round.isCrowd ? byName(round.knownAs(a.unit), round.knownAs(b.unit)) : 0))
      .map(({ unit }) => unit);
    this.#noMatch.hidden = this.#listed.length > 0 || this.#search.value === "";
    // The cards are put in place from last to first, so that a death moves only the dead unit's card.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    /** @type {Element | null} */
    let after = null;
    for (const { id } of this.#listed.toReversed()) {
      const { element } = this.#cards[id];
      if (element.parentNode !== this.#list || element.nextElementSibling !== after) this.#list.insertBefore(element, after);
      after = element;
    }
    while (this.#list.firstElementChild !== after) this.#list.firstElementChild?.remove();
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  }

  /**
   * Enter picks the first that is found. It and Escape hand the keys back to the player.
   * @param {KeyboardEvent} event
   */
  #typed(event) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    const { round, time } = this.#playback;
    this.#arrange(round.frame(time)); // quick typing gets ahead of the frames
    if (event.key === "Enter" && this.#listed.length > 0) this.#playback.pick(this.#listed[0].id);
    event.preventDefault();
    [this.#search.value, this.#listedFor] = ["", ""];
    this.#search.blur();
    this.#playback.changed();
  }
}

/** One unit in the roster. */
class Card {
  #playback;
  #caption = h("span", "caption");
  #amount = h("span", "amount");
  #bars;
  #showing = "";

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   * @param {Unit} unit
   * @param {import("./games.js").Card} shown
   */
  constructor(playback, drawing, unit, shown) {
    this.#playback = playback;
    const { isCrowd } = playback.round;
    const main = playback.round.knownAs(unit), other = main === unit.name ? unit.master : unit.name;
    this.#bars = shown.bars.map(({ kind }) => h("i", kind));
    shown.bars.forEach(({ kind }, i) => (this.#bars[i].style.background = BAR_COLOURS[kind]));
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      const isOnDeath = target === this.#caption && playback.tick >= unit.deathTick;
      if (isOnDeath) playback.pauseAt(unit.deathTick);
      if (isOnDeath || playback.selected !== unit.id) playback.pick(unit.id);
      else playback.select(undefined);
    };
    // A crowd's card has two lines, and a long name takes both.
    const nameOnly = isCrowd && isLong(main);
    this.element = tint(h("button", { class: nameOnly ? "card name-only" : "card", onclick },
      !isCrowd && portrait(drawing, unit),
      h("span", "about",
        h("span", "heading", unitBadge(playback.round, unit), (!isCrowd || nameOnly) && this.#amount),
        !nameOnly && h("span", "details", other && other !== main && h("span", "master", nameTag(other, unit.masterIndex)), this.#caption, isCrowd && this.#amount),
        this.#bars.map((bar) => h("span", `bar ${bar.className}`, bar)))), unit.colourIndex);
  }

  /**
   * @param {import("./round.js").Figure} figure
   * @param {import("./games.js").Card} shown
   */
  update({ unit, dead, row }, shown) {
    const caption = dead ? t("Fell at {time} s", { time: seconds(unit.deathTick) }) : shown.caption;
    const amount = dead ? "✕" : String(Math.ceil(row.hp)), isSelected = unit.id === this.#playback.selected;
    const shares = shown.bars.map(({ value, max }) => (dead || !max ? 0 : clamp(value / max).toFixed(2)));
    const showing = `${caption} ${amount} ${isSelected} ${shares}`;
    if (showing === this.#showing) return;
    this.#showing = showing;
    this.element.classList.toggle("dead", dead);
    this.element.ariaPressed = String(isSelected);
    setText(this.#caption, caption);
    setText(this.#amount, amount);
    shares.forEach((share, i) => (this.#bars[i].style.transform = `scaleX(${share})`));
  }
}
