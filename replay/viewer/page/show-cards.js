// The cards between the rounds of the show.
import { colourOf } from "./colours.js";
import { alertNotice, h } from "web/dom.js";
import { t, whole } from "web/language.js";
import { noise } from "./paint.js";
import { goingOn, hasChampion, heatNames, roundNames, stageName, teamsAfter } from "./progress.js";
import { playSound } from "./sound.js";
import { lineUp, masterBadge, someTeams, teamCard } from "./teams.js";
import { masthead, podium, unfinishedNotice } from "./tournament.js";

/** @typedef {(cup: import("./wire.js").Cup, at: number, signal: AbortSignal) => HTMLElement} Card At is the index of a round. */

/** @type {(eyebrow: string, title: string, ...content: import("web/dom.js").Child[]) => HTMLElement} */
const card = (eyebrow, title, ...content) => h("main", "page show", h("header", "masthead", h("p", "eyebrow", eyebrow), h("h1", {}, title)), content);

/** @type {Card} */
export const titleCard = (cup) =>
  h("main", "page show", masthead(cup), unfinishedNotice(cup), someTeams(teamsAfter(cup.record, []), (team) => teamCard(team, team.master)));

/** @type {Card} */
export const announcementCard = ({ title, record }, at) => card(title, roundNames(record)[at], lineUp(record, at));

/** @type {(cup: import("./wire.js").Cup, at: number, error: Error) => HTMLElement} */
export const failureCard = ({ record }, at, error) =>
  card(roundNames(record)[at], t("This round did not load"), alertNotice(error.message));

/** @type {Card} The draw of the stage that a round begins. */
export function stageCard({ title, record }, at) {
  const { heats = [] } = record, { stage } = heats[record.rounds[at].heat], names = heatNames(record), mostShown = 12;
  const drawn = [...heats.keys()].filter((heat) => heats[heat].stage === stage);
  return card(title, stageName(record, stage), h("div", "draw",
    drawn.slice(0, mostShown).map((heat) => h("article", "heat", drawn.length > 1 && h("h4", {}, names[heat]),
      h("ol", {}, heats[heat].masters.map((master) => h("li", {}, masterBadge(record, master, heat)))))),
    drawn.length > mostShown && h("p", "quiet", t("and {n} more", { n: whole(drawn.length - mostShown) }))));
}

/** @type {Card} Who goes through from the heat that a round ends. */
export function resultCard({ record }, at) {
  const { heat } = record.rounds[at], through = goingOn(record, heat) ?? new Set();
  return card(heatNames(record)[heat], t("Who goes through"), h("ol", "results", (record.heats?.[heat].ranking ?? []).map((master) =>
    h("li", through.has(master) ? "through" : "out",
      masterBadge(record, master, heat), h("span", {}, through.has(master) ? t("goes through") : t("is out"))))));
}

/** @type {Card} */
export function finaleCard(cup, _, signal) {
  const { record } = cup, won = hasChampion(record), championShowsMs = 2800;
  const petals = Array.from({ length: won ? 70 : 0 }, (_, i) => {
    const petal = h("i");
    Object.assign(petal.style, {
      left: `${100 * noise(i)}%`, background: colourOf(i),
      animationDelay: `${2.6 + 5 * noise(i + 100)}s`, animationDuration: `${4 + 3 * noise(i + 200)}s`,
    });
    return petal;
  });
  if (won) {
    const fanfare = setTimeout(() => playSound("victory"), championShowsMs);
    signal.addEventListener("abort", () => clearTimeout(fanfare));
  }
  const heading = won ? t("Hail the champion") : record.standings.length > 0 ? t("No champion") : t("To be continued");
  const finale = card(cup.title, heading, h("div", "confetti", petals), won && podium(record), unfinishedNotice(cup));
  finale.classList.add("finale");
  return finale;
}
