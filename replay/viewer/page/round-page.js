// A player as a page of its own, which keeps the address on its moment.
import { h } from "web/dom.js";
import { icon } from "web/icons.js";
import { t } from "web/language.js";
import { Player } from "./player.js";
import { roundNames } from "./progress.js";
import { Round } from "./round.js";
import { addressOf, noteRoute } from "./route.js";
import { lineUp } from "./teams.js";
import { loadSprite, loadStretch } from "./wire.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/**
 * @typedef {import("./route.js").Route} Route
 *
 * @typedef {object} Setting Where a round stands among others.
 * @property {string} [title] By default, how many play.
 * @property {string} subtitle
 * @property {HTMLElement} [lineUp] The masters' teams.
 * @property {Route} [up]
 * @property {HTMLElement[]} nav The ways back and on.
 * @property {import("./keys.js").Shortcut[]} shortcuts
 * @property {import("./player.js").Options["onChange"]} [onChange]
 */

export const BACK_KEYS = ["p", "PageUp"], NEXT_KEYS = ["n", "PageDown"];

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
export async function loadRound(path, signal) {
  const round = new Round(await loadStretch(path, signal));
  round.sprites = await Promise.all(round.head.seats.map((seat) => loadSprite(seat.sprite)));
  signal.throwIfAborted();
  return round;
}

/**
 * Returns the setting of a round that has its list's neighbours before and after it.
 * @param {import("./wire.js").Index} index
 * @param {string} id
 * @returns {Setting}
 */
export function roundSetting({ title, rounds, record }, id) {
  const at = rounds.findIndex((round) => round.id === id);
  /** @type {(step: number, name: "left" | "right", label: string) => HTMLElement} */
  const arrow = (step, name, label) => {
    const round = rounds[at + step]?.id;
    return h("a", round ? { class: "icon", href: addressOf({ round }), title: label, "aria-label": label } : { hidden: "" }, icon(name));
  };
  const nav = [arrow(-1, "left", t("Previous round")), arrow(1, "right", t("Next round"))];
  const hasBenches = record?.masters.some(({ bots }) => bots && bots.length > 1);
  return {
    title: record && record.config.format !== "served" ? roundNames(record)[at] : undefined, subtitle: title, nav,
    lineUp: record && hasBenches ? lineUp(record, at) : undefined,
    shortcuts: [[[...BACK_KEYS, ...NEXT_KEYS], "P N", t("The round before or after"), ({ key }) => nav[Number(NEXT_KEYS.includes(key))].click()]],
  };
}

/**
 * @param {Round} round
 * @param {Route} route
 * @param {Setting} setting
 * @param {AbortSignal} signal Ends the page.
 */
export function roundPage(round, route, setting, signal) {
  const inShow = route.show !== undefined, opensPaused = Number.isFinite(Number(route.t));
  const flag = (/** @type {boolean} */ isOn) => (isOn ? "" : undefined);
  /** @type {(moment: import("./player.js").Moment) => Route} */
  const routeOf = ({ tick, selected, fog, tracking }) =>
    ({ round: route.round, show: route.show, t: seconds(tick), unit: selected?.toString(), fog: flag(fog), follow: flag(tracking) });
  let addressTimer = 0;

  /** @type {Player} */
  const player = new Player(round, {
    signal, spoilerFree: inShow, countdown: inShow && !opensPaused, heading: heading(setting, round), shortcuts: setting.shortcuts,
    aside: setting.lineUp && !round.isCrowd ? h("section", "benches", h("h2", {}, t("Before this round")), setting.lineUp) : undefined,
    link: () => addressOf(routeOf(player.moment)),
    moment: {
      ...(opensPaused && { tick: Number(route.t) * TICKS_PER_SECOND, playing: false }),
      selected: Number(route.unit), fog: route.fog !== undefined, tracking: route.follow !== undefined,
    },
    onChange(moment) {
      const settleMs = 150; // browsers limit how often the address may change
      const address = location.hash, wanted = () => ({ ...routeOf(player.moment), ...(player.moment.playing && { t: undefined }) });
      if (addressOf(wanted()) !== address) {
        addressTimer ||= setTimeout(() => {
          addressTimer = 0;
          if (location.hash === address) noteRoute(wanted());
        }, settleMs);
      }
      setting.onChange?.(moment);
    },
  });
  signal.addEventListener("abort", () => clearTimeout(addressTimer));
  return { player, element: h("main", "round-page", player.element) };
}

/**
 * @param {Setting} setting
 * @param {Round} round
 */
function heading({ title, subtitle, up, nav }, { head: { seats, drill } }) {
  return h("header", "title",
    up ? h("a", { class: "up", href: addressOf(up) }, icon("left"), h("bdi", {}, subtitle)) : h("span", "up", h("bdi", {}, subtitle)),
    h("h1", {}, title ?? (drill ? t("Drill") : seats.length === 2 ? t("Duel") : t("{n}-way battle", { n: seats.length }))),
    h("nav", {}, nav));
}
