// Masters with their bots, as cards.
import { badge, nameTag, tint } from "./badges.js";
import { h } from "web/dom.js";
import { healthInWords } from "./health.js";
import { plural, t, whole } from "web/language.js";
import { colourIn, roundsThatCount, teamsAfter } from "./progress.js";

/** @typedef {import("./wire.js").Tournament} Tournament */

const MOST_IN_FULL = 10;

/** @type {(record: Tournament, master: number, heat?: number) => HTMLElement} In its colour of that heat, or of its last. */
export const masterBadge = (record, master, heat) => badge(record.masters[master].name, colourIn(record, master, heat), master);

/**
 * A master with its bots, living and dead.
 * @param {import("./progress.js").Team} team
 * @param {number} colour
 * @param {number} [chosen] The bot that it sends into the next round.
 */
export function teamCard({ master, name, game, wins, bots, out, deathIsFinal }, colour, chosen) {
  /** @type {(bot: import("./progress.js").Team["bots"][number]) => string} */
  const state = ({ state, last }) => {
    if (state === "ready" && !deathIsFinal) return "";
    if (state === "ready") return last ? healthInWords(game, last.hp) : t("ready");
    return state === "invalid" ? t("invalid") : last?.fault ? t("forfeited") : t("fallen");
  };
  return tint(h("article", `team ${out ? "out" : ""}`,
    h("header", "numbered", badge(name, colour, master), wins > 0 && h("span", "wins", plural(wins, "{n} win", "{n} wins"))),
    h("ul", {}, bots.map((bot, i) => h("li", { class: `${bot.state} ${i === chosen ? "chosen" : ""}`, title: bot.last?.fault ?? bot.last?.summary ?? "" },
      nameTag(bot.name, master), h("span", {}, state(bot))))),
    bots.length === 0 && h("p", "quiet", t("Its submission was invalid."))), colour);
}

/**
 * The masters who have a stake in a round, as they stand before it, with their picks marked.
 * @param {Tournament} record
 * @param {number} at The round's index.
 */
export function lineUp(record, at) {
  const { heat, seats } = record.rounds[at];
  const before = roundsThatCount(record, heat, at);
  const picks = new Map(seats.map(({ master, bot }) => [master, bot]));
  const teams = teamsAfter(record, before, record.heats?.[heat].masters)
    .filter((team) => picks.has(team.master) || record.config.format !== "round-robin")
    .sort((a, b) => Number(picks.has(b.master)) - Number(picks.has(a.master)));
  return someTeams(teams, (team) => teamCard(team, colourIn(record, team.master, heat), picks.get(team.master)));
}

/**
 * Shows as many masters as fit on a screen: a few with their bots, or a whole class by name.
 * @param {import("./progress.js").Team[]} teams
 * @param {(team: import("./progress.js").Team) => HTMLElement} card
 */
export function someTeams(teams, card) {
  const most = 60;
  return h("div", teams.length > MOST_IN_FULL ? "teams crowd" : "teams", teams.slice(0, most).map(card), teams.length > most && h("p", "quiet", t("and {n} more", { n: whole(teams.length - most) })));
}
