// Shows the page that the address names.
import { fill, h } from "./dom.js";
import { languageSwitch, t } from "./language.js";
import { listPage } from "./list.js";
import { roundNames } from "./progress.js";
import { roundPage } from "./round-page.js";
import { addressOf, currentRoute } from "./route.js";
import { showPage } from "./show.js";
import { lineUp, tournamentPage } from "./tournament.js";
import { loadIndex } from "./wire.js";

/** @typedef {import("./route.js").Route} Route */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let loading = loadIndex();
let leaving = new AbortController();

async function navigate() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const page = await pageFor(currentRoute(), signal).catch((error) => message(t("This cannot be shown"), error.message));
  if (signal.aborted) return;
  fill(app, page, !page.matches(".round-page") && h("div", "top-corner", languageSwitch()));
  scrollTo(0, 0);
}

/**
 * @param {Route} route
 * @param {AbortSignal} signal
 */
async function pageFor(route, signal) {
  const index = await loading;
  const { record, rounds, live } = index;
  document.title = `${index.title} · gladcode`;
  if (Object.keys(route).length === 0 && document.getElementById("start-with-show")) route = { show: "" };
  // With no tournament to present, the newest round is what was wanted.
  if ((record ? record.config.format === "served" : !live) && route.list === undefined) route = { round: rounds.at(-1)?.id, ...route, show: undefined };

  const { round: id, show } = route;
  if (id !== undefined) {
    if (live) fill(app, message(t("Waiting for the players"), t("The round shows here as soon as it starts.")));
    return roundPage({ ...route, round: id }, await settingOf(id, show !== undefined), signal);
  }
  if (!record) return listPage(live ? await (loading = loadIndex()) : index, signal);
  return show === undefined ? tournamentPage(index, record) : showPage(index, record, show, signal);
}

/**
 * @param {string} id
 * @param {boolean} inShow
 * @returns {Promise<import("./round-page.js").Setting>}
 */
async function settingOf(id, inShow) {
  const { title, record, rounds, live } = (await loading).live ? await loadIndex() : await loading;
  const at = rounds.findIndex((round) => round.id === id);
  const [before, after] = [rounds[at - 1]?.id || undefined, rounds[at + 1]?.id || undefined];
  const name = rounds[at]?.title ?? title;
  /** @type {import("./round-page.js").Setting} */
  let setting = live ? { title: name, subtitle: title } : { subtitle: name };
  if (record?.rounds[at]) {
    const hasBenches = record.masters.some(({ bots }) => bots && bots.length > 1);
    setting = { title: roundNames(record)[at], subtitle: title, lineUp: hasBenches ? lineUp(record, at) : undefined };
  }
  if (inShow) return { ...setting, up: { show: id }, previous: before ? { show: before } : undefined, next: { show: after ?? "end" } };
  return {
    ...setting,
    up: record || live || rounds.length > 1 ? { list: "" } : undefined,
    previous: before ? { round: before } : undefined,
    next: after ? { round: after } : undefined,
  };
}

/**
 * @param {string} title
 * @param {string} words
 */
const message = (title, words) =>
  h("main", "page show", h("header", "masthead", h("h1", {}, title), h("p", { role: "alert" }, words)),
    h("div", "actions", h("a", { class: "button", href: addressOf({ list: "" }) }, t("All rounds"))));

addEventListener("hashchange", navigate);
navigate();
