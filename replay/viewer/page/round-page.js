// A player as a page of its own: it keeps the address, follows a live round, and leads on in the show.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { Player } from "./player.js";
import { Round } from "./round.js";
import { addressOf, moveTo } from "./route.js";
import { loadSprite, loadStretch } from "./wire.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/**
 * @typedef {import("./route.js").Route} Route
 *
 * @typedef {object} Setting Where a round stands among others.
 * @property {string} [title] By default, who plays.
 * @property {string} subtitle
 * @property {HTMLElement} [lineUp] The masters' teams.
 * @property {Route} [up]
 * @property {Route} [previous]
 * @property {Route} [next] In the show, it follows by itself.
 */

const SHOW_VERDICT_MS = 3500;

/**
 * Loads the round that a route names, and returns its page.
 * @param {Route & {round: string}} route
 * @param {Setting} setting
 * @param {AbortSignal} signal Ends the page.
 */
export async function roundPage(route, setting, signal) {
  const round = new Round(await loadStretch(route.round, signal));
  round.sprites = await Promise.all(round.head.seats.map((seat) => loadSprite(seat.sprite)));
  signal.throwIfAborted();
  const inShow = route.show !== undefined;
  let [addressTimer, showTimer] = [0, 0];
  /** @type {(moment: import("./player.js").Moment) => Route} */
  const routeOf = ({ tick, selected, fog }) => ({ round: route.round, show: route.show, t: seconds(tick), unit: selected?.toString(), fog: fog ? "" : undefined });
  const go = (/** @type {Route | undefined} */ to) => to && (location.hash = addressOf(to));

  /** @type {Player} */
  const player = new Player(round, {
    signal, spoilerFree: inShow, heading: heading(setting, round),
    aside: setting.lineUp && h("section", "benches", h("h2", {}, t("Before this round")), setting.lineUp),
    link: () => addressOf(routeOf(player.moment)),
    shortcuts: [[["p", "n", "PageUp", "PageDown"], "P N", t("The round before or after"), ({ key }) => go(["p", "PageUp"].includes(key) ? setting.previous : setting.next)]],
    moment: {
      ...(Number.isFinite(Number(route.t)) && { tick: Number(route.t) * TICKS_PER_SECOND, playing: false }),
      selected: Number(route.unit), fog: route.fog !== undefined,
    },
    onChange(moment) {
      const settleMs = 50; // browsers limit how often the address may change
      [addressTimer, showTimer].forEach(clearTimeout);
      const address = location.hash, wanted = addressOf({ ...routeOf(moment), ...(moment.playing && { t: undefined }) });
      if (wanted !== address) addressTimer = setTimeout(() => location.hash === address && history.replaceState(null, "", wanted), settleMs);
      const { next } = setting, ranOut = player.playback.time > round.lastTick && !moment.playing;
      if (ranOut && inShow && next) showTimer = setTimeout(() => document.querySelector("dialog[open]") || moveTo(next), SHOW_VERDICT_MS);
    },
  });
  signal.addEventListener("abort", () => [addressTimer, showTimer].forEach(clearTimeout));
  if (round.live) keepUp(player, route.round, signal).catch((error) => player.notify(error.message));
  return h("main", "round-page", player.element);
}

/**
 * Appends to a live round until it is over.
 * @param {Player} player
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function keepUp(player, id, signal) {
  const { round } = player.playback, restMs = 80;
  while (round.live) {
    const stretch = await loadStretch(id, signal, round.head.next);
    if (stretch.next) round.append(stretch);
    else round.finish(stretch);
    player.redraw();
    await new Promise((resume) => setTimeout(resume, restMs));
  }
}

/**
 * @param {Setting} setting
 * @param {Round} round
 */
function heading({ title, subtitle, up, previous, next }, { head: { seats } }) {
  /** @type {(to: Route | undefined, name: "left" | "right", label: string) => HTMLElement | undefined} */
  const arrow = (to, name, label) => to && h("a", { class: "icon", href: addressOf(to), title: label, "aria-label": label }, icon(name));
  return h("header", "title",
    up ? h("a", { class: "up", href: addressOf(up) }, icon("left"), h("bdi", {}, subtitle)) : h("span", "up", h("bdi", {}, subtitle)),
    h("h1", {}, title ?? (seats.length === 2 ? t("Duel") : t("{n}-way battle", { n: seats.length }))),
    h("nav", {}, arrow(previous, "left", t("Previous round")), arrow(next, "right", t("Next round"))));
}
