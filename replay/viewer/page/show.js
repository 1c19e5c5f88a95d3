// The cards between the rounds of the show. None tells of anything still to come.
import { toggleFullScreen } from "./controls.js";
import { h, icon, iconButton } from "./dom.js";
import { colourOf } from "./colours.js";
import { noise } from "./paint.js";
import { colourIn, roundNames, teamsAfter } from "./progress.js";
import { addressOf, moveTo } from "./route.js";
import { masthead, podium, teamCard } from "./tournament.js";

const ANNOUNCEMENT_MS = 6000;
const mostCards = 12;

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 * @param {string} card Empty for the title, the id of the round to announce, or "end".
 * @param {AbortSignal} signal
 */
export function showPage(index, record, card, signal) {
  const at = index.rounds.findIndex(({ id }) => id && id === card);
  let page;
  if (card === "") page = title(index, record);
  else if (at < 0) page = finale(index, record);
  else page = announcement(index, record, at, signal);

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "f") toggleFullScreen();
    if (![" ", "n", "ArrowRight", "PageDown"].includes(event.key)) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (page.querySelector("a.main"))?.click();
  }, { signal });
  page.append(h("div", "corner", iconButton("screen", "Full screen", toggleFullScreen)));
  return page;
}

/**
 * @param {import("./progress.js").Team[]} teams
 * @param {(team: import("./progress.js").Team) => HTMLElement} card
 */
const teamCards = (teams, card) => [
  h("div", "teams", teams.slice(0, mostCards).map(card)),
  teams.length > mostCards && h("p", "quiet", `and ${teams.length - mostCards} more`),
];

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 */
function title(index, record) {
  const first = index.rounds.find(({ id }) => id)?.id ?? "end";
  return h("main", "page show",
    masthead(index, record),
    teamCards(teamsAfter(record, []), (team) => teamCard(team, team.master)),
    h("div", "actions", h("a", { class: "button main", href: addressOf({ show: first }) }, icon("play"), "Begin")));
}

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 * @param {number} at The index of the round that comes next.
 * @param {AbortSignal} signal
 */
function announcement(index, record, at, signal) {
  const { heat, seats } = record.rounds[at];
  const before = record.rounds.slice(0, at).filter((round) => round.heat === heat);
  const picks = new Map(seats.map(({ master, bot }) => [master, bot]));
  const teams = teamsAfter(record, before, record.heats?.[heat].masters)
    .filter((team) => picks.has(team.master) || record.config.format !== "round-robin")
    .sort((a, b) => Number(picks.has(b.master)) - Number(picks.has(a.master)));

  const round = { round: index.rounds[at].id, show: "" };
  const fuse = h("i");
  const countdown = fuse.animate({ transform: ["scaleX(0)", "scaleX(1)"] }, ANNOUNCEMENT_MS);
  countdown.onfinish = () => signal.aborted || moveTo(round);
  const hold = h("button", { class: "button", onclick: () => (countdown.pause(), hold.remove()) }, icon("pause"), "Wait");
  return h("main", "page show",
    h("header", "masthead", h("p", "eyebrow", index.title), h("h1", {}, roundNames(record)[at]), h("div", "fuse", fuse)),
    teamCards(teams, (team) => teamCard(team, colourIn(record, team.master, heat), picks.get(team.master))),
    h("div", "actions", h("a", { class: "button main", href: addressOf(round) }, icon("play"), "Fight"), hold));
}

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 */
function finale(index, record) {
  const over = record.standings.length > 0;
  const petals = Array.from({ length: over ? 70 : 0 }, (_, i) => {
    const petal = h("i");
    Object.assign(petal.style, {
      left: `${100 * noise(i)}%`, background: colourOf(i),
      animationDelay: `${2.6 + 5 * noise(i + 100)}s`, animationDuration: `${4 + 3 * noise(i + 200)}s`,
    });
    return petal;
  });
  return h("main", "page show finale",
    h("div", "confetti", petals),
    h("header", "masthead", h("p", "eyebrow", index.title), h("h1", {}, over ? "Hail the champion" : "To be continued")),
    over ? podium(record) : h("p", "quiet", "No later round has been played yet."),
    h("div", "actions", h("a", { class: "button", href: addressOf({ list: "" }) }, "All results")));
}
