import { badge, fill, h, paged, statsTable, tint } from "./dom.js";
import { icon } from "./icons.js";
import { language, plural, t, translate, whole } from "./language.js";
import { colourIn, hasChampion, heatNames, roundNames, teamsAfter, winnerOf } from "./progress.js";
import { addressOf } from "./route.js";
import { loadStats } from "./wire.js";
import { seconds } from "./words.js";

/**
 * @typedef {import("./wire.js").Index} Index
 * @typedef {import("./wire.js").Tournament} Tournament
 */

/**
 * The tournament with all its results.
 * @param {Index} index
 * @param {Tournament} record
 */
export function tournamentPage(index, record) {
  const over = record.standings.length > 0;
  const firstPlayable = index.rounds.find((round) => round.id);
  return h("main", "page",
    masthead(index, record, [plural(record.rounds.length, "{n} round", "{n} rounds"), t("seed {seed}", { seed: record.seed })]),
    hasChampion(record) && podium(record),
    !over && h("p", "notice", t("This tournament is not over. These are its rounds so far.")),
    firstPlayable && h("div", "actions",
      h("a", { class: "button main", href: addressOf({ show: "" }) }, icon("play"), t("Play the show")),
      h("a", { class: "button", href: addressOf({ round: firstPlayable.id }) }, t("Open the first round"))),
    record.heats ? bracket(index, record) : [mastersSection(record), roundsSection(index, record)],
    over && standingsSection(record),
    record.rounds.length > 0 && statsSection(record));
}

/**
 * @param {Index} index
 * @param {Tournament} record
 * @param {string[]} [more]
 */
export function masthead(index, record, more = []) {
  const date = new Date(record.started).toLocaleDateString(language, { dateStyle: "long" });
  return h("header", "masthead",
    h("p", "eyebrow", { groups: t("tournament in groups"), served: t("served match") }[record.config.format] ?? translate(`${record.config.format} tournament`)),
    h("h1", {}, index.title),
    h("p", "quiet", [date, plural(record.masters.length, "{n} master", "{n} masters"), ...more].map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0\u00a0·  ")));
}

/** @param {Tournament} record */
export function podium(record) {
  return h("ol", { class: "podium", "aria-label": t("Podium") }, record.standings.slice(0, 3).map(({ place, index, wins }, step) => {
    const colour = colourIn(record, index);
    return tint(h("li", `step${step + 1}`,
      place === 1 && icon("cup"),
      h("strong", {}, badge(record.masters[index].name, colour)),
      wins > 0 && h("span", "quiet", plural(wins, "{n} round won", "{n} rounds won")),
      h("div", "block", ["I", "II", "III"][place - 1])), colour);
  }));
}

/**
 * A master with its bots, living and dead.
 * @param {import("./progress.js").Team} team
 * @param {number} colour
 * @param {number} [chosen] The bot that it sends into the next round.
 */
export function teamCard({ name, wins, bots, out, deathIsFinal }, colour, chosen) {
  /** @type {(bot: import("./progress.js").Team["bots"][number]) => string} */
  const state = ({ state, last }) => {
    if (state === "ready" && !deathIsFinal) return "";
    if (state === "ready") return last ? t("{hp} hp", { hp: Math.ceil(last.hp) }) : t("ready");
    return state === "invalid" ? t("invalid") : last?.fault ? t("forfeited") : t("fallen");
  };
  return tint(h("article", `team ${out ? "out" : ""}`,
    h("header", {}, badge(name, colour), wins > 0 && h("span", "wins", plural(wins, "{n} win", "{n} wins"))),
    h("ul", {}, bots.map((bot, i) => h("li", { class: `${bot.state} ${i === chosen ? "chosen" : ""}`, title: bot.last?.fault ?? bot.last?.summary ?? "" },
      h("bdi", {}, bot.name), h("span", {}, state(bot))))),
    bots.length === 0 && h("p", "quiet", t("Its submission was invalid."))), colour);
}

/**
 * The masters who have a stake in a round, as they stand before it, with their picks marked.
 * @param {Tournament} record
 * @param {number} at The round's index.
 */
export function lineUp(record, at) {
  const { heat, seats } = record.rounds[at];
  const before = record.rounds.slice(0, at).filter((round) => round.heat === heat);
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
  const mostInFull = 10, most = 60;
  return h("div", teams.length > mostInFull ? "teams crowd" : "teams", teams.slice(0, most).map(card), teams.length > most && h("p", "quiet", t("and {n} more", { n: whole(teams.length - most) })));
}

/** @type {(title: string, ...content: import("./dom.js").Child[]) => HTMLElement} */
const section = (title, ...content) => h("section", { "aria-label": title }, h("h2", {}, title), content);

/** @param {Tournament} record */
function mastersSection(record) {
  const cards = h("div", "teams");
  return section(t("Masters"), cards, paged(cards, teamsAfter(record, record.rounds), (team) => teamCard(team, team.master), 60));
}

/**
 * @param {Index} index
 * @param {Tournament} record
 */
function roundsSection(index, record) {
  const list = h("ol", "rounds"), names = roundNames(record), mostNamed = 8;
  return section(t("Rounds"), list, paged(list, record.rounds, (round, i) => {
    const { id } = index.rounds[i], winner = winnerOf(round);
    /** @param {import("./wire.js").Pick} pick */
    const named = ({ master, bot }) => badge(record.masters[master].bots?.[bot].name ?? "", master);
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
 * @param {Index} index
 * @param {Tournament} record
 */
function bracket(index, record) {
  const names = heatNames(record);
  const heats = (record.heats ?? []).map((heat, number) => ({ ...heat, number, rounds: /** @type {number[]} */ ([]) }));
  record.rounds.forEach((round, i) => heats[round.heat].rounds.push(i));
  const reached = record.masters.map(() => 0);
  for (const { stage, masters } of heats) for (const master of masters) reached[master] = Math.max(reached[master], stage);

  /** @param {(typeof heats)[number]} heat */
  const heatCard = ({ number, stage, masters, ranking, rounds }) => {
    const teams = teamsAfter(record, rounds.map((i) => record.rounds[i]), masters);
    const playable = rounds.map((i) => index.rounds[i].id);
    return h("article", "heat",
      h("h4", {}, names[number]),
      h("ol", {}, (ranking ?? masters).map((master, rank) => {
        const through = reached[master] > stage || (ranking && rank === 0);
        const bots = teams.find((team) => team.master === master)?.bots ?? [];
        return h("li", { class: through ? "through" : ranking ? "out" : "", "data-master": String(master), onpointerenter: () => trace(master) },
          badge(record.masters[master].name, colourIn(record, master, number)),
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
    const wanted = search.value.trim().toLowerCase();
    const found = heats.filter(({ masters }) => masters.some((master) => record.masters[master].name.toLowerCase().includes(wanted)));
    fill(columns, [...new Set(found.map((heat) => heat.stage))].map((stage) => {
      const list = h("div", "heats");
      return h("div", "tier", h("h3", {}, t("Stage {n}", { n: stage })), list, paged(list, found.filter((heat) => heat.stage === stage), heatCard, 8));
    }), found.length === 0 && h("p", "quiet", t("No master has that name.")));
  }
  showStages();
  return section(t("Bracket"), search, columns);
}

/** @param {Tournament} record */
function standingsSection({ standings, masters }) {
  const rows = standings.map(({ place, index, wins, damage, note }) => [String(place), masters[index].name, String(wins), damage.toFixed(1), translate(note)]);
  return section(t("Standings"), statsTable({ rows: [["place", "master", "wins", "damage", ""], ...rows], align: "rlrrl", notes: [] }));
}

/** @param {Tournament} record */
function statsSection(record) {
  const quickRounds = 200;
  const holder = h("div");
  async function show() {
    fill(holder, h("p", "quiet", t("Reading the logs…")));
    fill(holder, await loadStats().then(statsTable, (error) => h("p", "notice", error.message)));
  }
  if (record.rounds.length <= quickRounds) show();
  else fill(holder, h("button", { class: "more", onclick: show }, t("Sum up all {n} rounds", { n: whole(record.rounds.length) })));
  return section(t("Statistics"), holder);
}
