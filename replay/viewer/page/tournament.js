import { badge, fill, h, paged, statsTable, tint } from "./dom.js";
import { icon } from "./icons.js";
import { colourIn, hasChampion, heatNames, roundNames, teamsAfter, winnerOf } from "./progress.js";
import { addressOf } from "./route.js";
import { loadStats } from "./wire.js";
import { count, seconds } from "./words.js";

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
    masthead(index, record, [count(record.rounds.length, "round"), `seed ${record.seed}`]),
    hasChampion(record) && podium(record),
    !over && h("p", "notice", "This tournament is not over. These are its rounds so far."),
    firstPlayable && h("div", "actions",
      h("a", { class: "button main", href: addressOf({ show: "" }) }, icon("play"), "Play the show"),
      h("a", { class: "button", href: addressOf({ round: firstPlayable.id }) }, "Open the first round")),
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
  const date = new Date(record.started).toLocaleDateString(undefined, { dateStyle: "long" });
  return h("header", "masthead",
    h("p", "eyebrow", { groups: "tournament in groups", served: "served match" }[record.config.format] ?? `${record.config.format} tournament`),
    h("h1", {}, index.title),
    h("p", "quiet", [date, count(record.masters.length, "master"), ...more].map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0\u00a0·  ")));
}

/** @param {Tournament} record */
export function podium(record) {
  return h("ol", { class: "podium", "aria-label": "Podium" }, record.standings.slice(0, 3).map(({ place, index, wins }, step) => {
    const colour = colourIn(record, index);
    return tint(h("li", `step${step + 1}`,
      place === 1 && icon("cup"),
      h("strong", {}, badge(record.masters[index].name, colour)),
      wins > 0 && h("span", "quiet", `${count(wins, "round")} won`),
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
    if (state === "ready") return last ? `${Math.ceil(last.hp)} hp` : "ready";
    return state === "invalid" ? "invalid" : last?.fault ? "forfeited" : "fallen";
  };
  return tint(h("article", `team ${out ? "out" : ""}`,
    h("header", {}, badge(name, colour), wins > 0 && h("span", "wins", count(wins, "win"))),
    h("ul", {}, bots.map((bot, i) => h("li", { class: `${bot.state} ${i === chosen ? "chosen" : ""}`, title: bot.last?.fault ?? bot.last?.summary ?? "" },
      h("bdi", {}, bot.name), h("span", {}, state(bot))))),
    bots.length === 0 && h("p", "quiet", "Its submission was invalid.")), colour);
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
  return h("div", teams.length > mostInFull ? "teams crowd" : "teams", teams.slice(0, most).map(card), teams.length > most && h("p", "quiet", `and ${(teams.length - most).toLocaleString("en")} more`));
}

/** @type {(title: string, ...content: import("./dom.js").Child[]) => HTMLElement} */
const section = (title, ...content) => h("section", { "aria-label": title }, h("h2", {}, title), content);

/** @param {Tournament} record */
function mastersSection(record) {
  const cards = h("div", "teams");
  return section("Masters", cards, paged(cards, teamsAfter(record, record.rounds), (team) => teamCard(team, team.master), 60));
}

/**
 * @param {Index} index
 * @param {Tournament} record
 */
function roundsSection(index, record) {
  const list = h("ol", "rounds"), names = roundNames(record), mostNamed = 8;
  return section("Rounds", list, paged(list, record.rounds, (round, i) => {
    const { id } = index.rounds[i], winner = winnerOf(round);
    /** @param {import("./wire.js").Pick} pick */
    const named = ({ master, bot }) => badge(record.masters[master].bots?.[bot].name ?? "", master);
    const others = round.seats.filter((pick) => pick !== winner).sort((a, b) => a.place - b.place);
    return h("li", {}, h("a", id ? { href: addressOf({ round: id }) } : { title: "This file does not hold that round." },
      h("b", {}, names[i]),
      h("span", "winner", winner ? [icon("cup"), named(winner)] : "No winner"),
      h("span", "others", others.slice(0, mostNamed).map(named), others.length > mostNamed && `and ${others.length - mostNamed} more`),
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
          h("span", "pips", bots.map(({ name, state }) => h("i", { class: state, title: `${name}: ${state === "ready" ? "alive" : state}` }))));
      })),
      h("nav", {}, playable.map((id, i) => id && h("a", { href: addressOf({ round: id }), title: `Round ${i + 1}`, "aria-label": `${names[number]}, round ${i + 1}` }, i + 1)),
        playable[0] && h("a", { href: addressOf({ show: playable[0] }), title: "Play the show from here", "aria-label": "Play the show from here" }, icon("play"))));
  };

  const columns = h("div", { class: "bracket", onpointerleave: () => trace(-1) });
  /** @param {number} master */
  const trace = (master) => columns.querySelectorAll("li").forEach((line) => line.classList.toggle("traced", line.dataset.master === String(master)));
  const search = h("input", { type: "search", placeholder: "Find a master", "aria-label": "Find a master", oninput: showStages });
  function showStages() {
    const wanted = search.value.trim().toLowerCase();
    const found = heats.filter(({ masters }) => masters.some((master) => record.masters[master].name.toLowerCase().includes(wanted)));
    fill(columns, [...new Set(found.map((heat) => heat.stage))].map((stage) => {
      const list = h("div", "heats");
      return h("div", "tier", h("h3", {}, `Stage ${stage}`), list, paged(list, found.filter((heat) => heat.stage === stage), heatCard, 8));
    }), found.length === 0 && h("p", "quiet", "No master has that name."));
  }
  showStages();
  return section("Bracket", search, columns);
}

/** @param {Tournament} record */
function standingsSection({ standings, masters }) {
  const rows = standings.map(({ place, index, wins, damage, note }) => [String(place), masters[index].name, String(wins), damage.toFixed(1), note]);
  return section("Standings", statsTable({ rows: [["place", "master", "wins", "damage", ""], ...rows], align: "rlrrl", notes: [] }));
}

/** @param {Tournament} record */
function statsSection(record) {
  const quickRounds = 200;
  const holder = h("div");
  async function show() {
    fill(holder, h("p", "quiet", "Reading the logs…"));
    fill(holder, await loadStats().then(statsTable, (error) => h("p", "notice", error.message)));
  }
  if (record.rounds.length <= quickRounds) show();
  else fill(holder, h("button", { class: "more", onclick: show }, `Sum up all ${count(record.rounds.length, "round")}`));
  return section("Statistics", holder);
}
