import { badge, nameTag, tint } from "./badges.js";
import { fill, h, paged, section } from "web/dom.js";
import { statsTable } from "./stats-table.js";
import { icon } from "web/icons.js";
import { language, plural, rich, say, t, term, whole } from "web/language.js";
import { exported } from "web/load.js";
import { isFound, numberOf } from "./names.js";
import { colourIn, goingOn, hasChampion, heatNames, roundNames, roundsThatCount, stageName, teamsAfter, winnerOf } from "./progress.js";
import { addressOf } from "./route.js";
import { masterBadge, teamCard } from "./teams.js";
import { loadStats } from "./wire.js";
import { seconds } from "./words.js";

/**
 * @typedef {import("./wire.js").Cup} Cup
 * @typedef {import("./wire.js").Tournament} Tournament
 */

/**
 * The tournament with all its results.
 * @param {Cup} cup
 * @param {import("./route.js").Route} [up] The list of others.
 */
export function tournamentPage(cup, up) {
  const { record } = cup, firstPlayable = cup.rounds.find((round) => round.id);
  return h("main", "page",
    up && h("a", { class: "top-link", href: addressOf(up) }, icon("left"), t("Everything in this folder")),
    masthead(cup, [plural(record.rounds.length, "{n} round", "{n} rounds"), t("seed {seed}", { seed: record.seed })]),
    hasChampion(record) && podium(record),
    unfinishedNotice(cup),
    firstPlayable && h("div", "actions",
      h("a", { class: "button main", href: addressOf({ show: "" }) }, icon("play"), t("Play the show")),
      h("a", { class: "button", href: addressOf({ round: firstPlayable.id }) }, t("Open the first round"))),
    record.heats ? bracket(cup) : [mastersSection(record), roundsSection(cup)],
    record.standings.length > 0 && standingsSection(cup),
    record.rounds.length > 0 && statsSection(cup));
}

/** @param {Cup} cup */
export const unfinishedNotice = ({ resume }) =>
  resume && h("p", "notice", rich("This tournament is not over, so it has no champion yet. If it has stopped, go on with {command}", { command: h("code", {}, resume) }));

/**
 * @param {Cup} cup
 * @param {string[]} [more]
 */
export function masthead({ title, record }, more = []) {
  const date = new Date(record.started).toLocaleDateString(language, { dateStyle: "long" });
  return h("header", "masthead",
    h("p", "eyebrow", record.config.format === "groups" ? t("tournament in groups") : term(`${record.config.format} tournament`)),
    h("h1", {}, title),
    h("p", "quiet", [date, plural(record.masters.length, "{n} master", "{n} masters"), ...more].map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0\u00a0·  ")));
}

/**
 * Only those who have a place have a step.
 * @param {Tournament} record
 */
export function podium(record) {
  const best = record.standings.filter(({ place }) => place > 0).slice(0, 3);
  return h("ol", { class: "podium", "aria-label": t("Podium") }, best.map(({ place, index, wins }, step) =>
    tint(h("li", `step${step + 1}`,
      place === 1 && icon("cup"),
      h("strong", {}, masterBadge(record, index)),
      wins > 0 && h("span", "quiet", plural(wins, "{n} round won", "{n} rounds won")),
      h("div", "block", ["I", "II", "III"][place - 1])), colourIn(record, index))));
}

/** @param {Tournament} record */
function mastersSection(record) {
  const cards = h("div", "teams");
  return section(t("Masters"), cards, paged(cards, teamsAfter(record, record.rounds), (team) => teamCard(team, team.master), 60));
}

/** @param {Cup} cup */
function roundsSection({ record, rounds: listings }) {
  const list = h("ol", "rounds"), names = roundNames(record), mostNamed = 8;
  return section(t("Rounds"), list, paged(list, record.rounds, (round, i) => {
    const { id } = listings[i], winner = winnerOf(round);
    /** @param {import("./wire.js").Pick} pick */
    const named = ({ master, bot }) => badge(record.masters[master].bots?.[bot].name ?? "", master, master);
    const others = round.seats.filter((pick) => pick !== winner).sort((a, b) => a.place - b.place);
    return h("li", {}, h("a", id ? { href: addressOf({ round: id }) } : { title: t("This file does not hold that round.") },
      h("b", {}, names[i]),
      h("span", "winner", winner ? [icon("cup"), named(winner)] : t("No winner")),
      h("span", "others", others.slice(0, mostNamed).map(named), others.length > mostNamed && t("and {n} more", { n: others.length - mostNamed })),
      h("time", {}, `${seconds(round.ticks)} s`), id && icon("play")));
  }, 50));
}

/**
 * One column of heats for each stage. Pointing at a master, or a search, shows its way through.
 * @param {Cup} cup
 */
function bracket({ record, rounds: listings }) {
  const names = heatNames(record);
  const heats = (record.heats ?? []).map((heat, number) => ({ ...heat, number, rounds: /** @type {number[]} */ ([]) }));
  record.rounds.forEach((round, i) => heats[round.heat].rounds.push(i));

  /** @param {(typeof heats)[number]} heat */
  const heatCard = ({ number, masters, ranking, rounds }) => {
    const teams = teamsAfter(record, roundsThatCount(record, number, (rounds.at(-1) ?? Infinity) + 1), masters), goOn = goingOn(record, number);
    const playable = rounds.map((i) => listings[i].id);
    return h("article", "heat",
      h("h4", {}, names[number]),
      h("ol", {}, (ranking ?? masters).map((master) => {
        const bots = teams.find((team) => team.master === master)?.bots ?? [];
        return h("li", { class: goOn ? (goOn.has(master) ? "through" : "out") : "", "data-master": String(master), onpointerenter: () => trace(master) },
          masterBadge(record, master, number),
          h("span", "pips", bots.map(({ name, state }) => h("i", { class: state, title: `${name}: ${state === "ready" ? t("alive") : state === "dead" ? t("fallen") : t("invalid")}` }))));
      })),
      h("nav", {}, playable.map((id, i) => id && h("a", { href: addressOf({ round: id }), title: t("Round {n}", { n: i + 1 }), "aria-label": t("{heat}, round {n}", { heat: names[number], n: i + 1 }) }, i + 1)),
        playable[0] && h("a", { href: addressOf({ show: playable[0] }), title: t("Play the show from here"), "aria-label": t("Play the show from here") }, icon("play"))));
  };

  const columns = h("div", { class: "bracket", onpointerleave: () => trace(-1) });
  /** @param {number} master */
  const trace = (master) => columns.querySelectorAll("li").forEach((line) => line.classList.toggle("traced", line.dataset.master === String(master)));
  const search = h("input", { type: "search", placeholder: t("Find a master"), "aria-label": t("Find a master"), oninput: showStages });
  function showStages() {
    const found = heats.filter(({ masters }) => masters.some((master) => isFound(`${record.masters[master].name}\n${numberOf(master)}`, search.value)));
    fill(columns, [...new Set(found.map((heat) => heat.stage))].map((stage) => {
      const list = h("div", "heats");
      return h("div", "tier", h("h3", {}, stageName(record, stage)), list, paged(list, found.filter((heat) => heat.stage === stage), heatCard, 8));
    }), found.length === 0 && h("p", "quiet", t("No master has that name.")));
  }
  showStages();
  return section(t("Bracket"), search, columns);
}

/** @param {Cup} cup */
function standingsSection({ record: { standings, masters }, notes = [] }) {
  const rows = standings.map(({ place, index, wins, damage }, i) => [String(place || "-"), nameTag(masters[index].name, index), String(wins), damage.toFixed(1), say(notes[i])]);
  return section(t("Standings"), statsTable({ rows: [["place", "master", "wins", "damage", ""], ...rows], align: "rlrrl", notes: [] }));
}

/** @param {Cup} cup */
function statsSection(cup) {
  const { record } = cup;
  const quickRounds = 200;
  const holder = h("div");
  async function show() {
    fill(holder, h("p", "quiet", t("Reading the logs…")));
    fill(holder, await loadStats(cup).then(statsTable, (error) => h("p", "notice", exported ? t("This file has no totals, since an earlier round could not be read.") : error.message)));
  }
  if (record.rounds.length <= quickRounds) show();
  else fill(holder, h("button", { class: "more", onclick: show }, t("Sum up all {n} rounds", { n: whole(record.rounds.length) })));
  return section(t("Statistics"), holder);
}
