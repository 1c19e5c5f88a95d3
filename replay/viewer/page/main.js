// Shows the page that the address names.
import { app, fill, h } from "web/dom.js";
import { languageSwitch, say, t } from "web/language.js";
import { listPage } from "./list.js";
import { roomPage } from "./live.js";
import { loadRound, roundPage, roundSetting } from "./round-page.js";
import { addressOf, currentRoute, noteRoute } from "./route.js";
import { showPage } from "./show.js";
import { tournamentPage } from "./tournament.js";
import { loadCup, loadIndex, loadStart, roundPath } from "./wire.js";

/**
 * @typedef {import("./route.js").Route} Route
 * @typedef {import("./wire.js").Start} Start
 */

let leaving = new AbortController();
/** @type {Start | undefined} */
let start;
/** @type {import("./wire.js").Cup | undefined} A tournament stays as it was first loaded, until the page is loaded again. */
let cup;

async function navigate() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const page = await pageFor(signal).catch(failure);
  if (signal.aborted) return;
  fill(app, page, !page.matches(".round-page") && h("div", "top-corner", languageSwitch()));
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (page.querySelector("[data-focus]"))?.focus({ preventScroll: true });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
async function pageFor(signal) {
  start ??= await loadStart();
  signal.throwIfAborted();
  const route = completed(currentRoute(), start), up = start.hasList ? { list: "" } : undefined;
  noteRoute(route);
  if (route.cup !== undefined) return cupPage(route.cup, route, up, signal);

  const index = await loadIndex();
  document.title = `${index.title} · gladcode`;
  const loneRoom = index.live && route.list === undefined && index.rounds.length === 1 ? index.rounds[0].id : undefined;
  const id = route.round ?? loneRoom;
  if (id === undefined) return listPage(index, signal);
  if (index.live) {
    const page = await roomPage(index, { ...route, round: id }, signal);
    if (page) return page;
    signal.throwIfAborted();
    noteRoute({});
    return pageFor(signal);
  }
  const setting = { ...roundSetting(index, id), subtitle: say(index.rounds.find((round) => round.id === id)?.title ?? index.title), up };
  return roundPage(await loadRound(roundPath(id), signal), { ...route, round: id }, setting, signal).element;
}

/**
 * Points an address that names nothing at the newest thing.
 * @param {Route} route
 * @param {Start} newest
 * @returns {Route}
 */
function completed(route, newest) {
  if (route.cup !== undefined || route.list !== undefined) return route;
  if (route.round !== undefined) return newest.hasList ? route : { cup: newest.cup, ...route };
  if (newest.cup && (newest.show || route.show !== undefined)) return { cup: newest.cup, show: "", ...route };
  return { ...(newest.round ? { round: newest.round } : { cup: newest.cup }), ...route, show: undefined };
}

/**
 * @param {string} id
 * @param {Route} route
 * @param {Route | undefined} up
 * @param {AbortSignal} signal
 */
async function cupPage(id, route, up, signal) {
  const isLater = route.round !== undefined && !cup?.rounds.some((round) => round.id === route.round);
  const shown = cup?.id === id && !isLater ? cup : await loadCup(id);
  signal.throwIfAborted();
  cup = shown;
  document.title = `${shown.title} · gladcode`;
  const isServed = shown.record.config.format === "served";
  if (route.show !== undefined && !isServed) return showPage(shown, route, signal);
  const roundId = route.round ?? (isServed ? shown.rounds[0]?.id : undefined);
  if (roundId === undefined) return tournamentPage(shown, up);
  const round = await loadRound(roundPath(roundId, shown), signal);
  return roundPage(round, { round: roundId, ...route, show: undefined }, { ...roundSetting(shown, roundId), up: isServed ? up : {} }, signal).element;
}

/** @param {Error} error */
function failure(error) {
  const way = cup && cup.id === currentRoute().cup ? addressOf({}) : start?.hasList ? addressOf({ list: "" }) : "#";
  return h("main", "page show", h("header", "masthead", h("h1", {}, t("This cannot be shown")), h("p", { role: "alert" }, error.message)),
    h("div", "actions", h("button", { class: "button main", "data-focus": "", onclick: navigate }, t("Try again")), h("a", { class: "button", href: way }, t("All rounds"))));
}

addEventListener("hashchange", navigate);
navigate();
