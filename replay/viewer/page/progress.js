// What a record says of a tournament at any point in it.
import { t } from "web/language.js";

/** @typedef {import("./wire.js").Tournament} Tournament */

/** @type {(record: Tournament) => boolean} Whether heats fight once and are dealt again, while the dead stay dead. */
const isKnockout = ({ config }) => config.format === "knockout";

/**
 * Returns each round's name, such as "Round 3" or "Heat 2 · Round 1".
 * @param {Tournament} record
 */
export function roundNames(record) {
  const heats = heatNames(record), played = heats.map(() => 0);
  return record.rounds.map(({ heat }, i) => {
    if (!record.heats) return t("Round {n}", { n: i + 1 });
    played[heat]++;
    return isKnockout(record) ? heats[heat] : `${heats[heat]} · ${t("Round {n}", { n: played[heat] })}`;
  });
}

/** @param {Tournament} record */
export function heatNames(record) {
  const { heats = [] } = record;
  return heats.map(({ stage }, i) => {
    const isAlone = heats[i - 1]?.stage !== stage && heats[i + 1]?.stage !== stage;
    if (!isKnockout(record)) return isAlone ? t("Final") : t("Heat {n}", { n: i + 1 });
    return t("Stage {n}", { n: stage }) + (isAlone ? "" : ` · ${t("Heat {n}", { n: i + 1 })}`);
  });
}

/** @type {(record: Tournament, stage: number) => string} */
export function stageName(record, stage) {
  // A knockout's lone heat may need another stage. Calling it the final would give away that this one decides.
  return !isKnockout(record) && record.heats?.filter((heat) => heat.stage === stage).length === 1 ? t("The final") : t("Stage {n}", { n: stage });
}

/**
 * Returns the masters of a heat that go on to the next stage, or have won the tournament.
 * It returns nothing for a heat that is not over.
 * @param {Tournament} record
 * @param {number} heat
 */
export function goingOn(record, heat) {
  const { heats = [], standings } = record, { stage, masters, ranking } = heats[heat];
  if (standings.length === 0 && stage === heats.at(-1)?.stage) {
    // The next stage is not drawn yet, so the format's rule says who will be in it.
    if (!ranking || heats.at(-2)?.stage !== stage) return undefined;
    if (!isKnockout(record)) return new Set(ranking.slice(0, record.qualifiers_per_heat));
    return new Set(teamsAfter(record, record.rounds, masters).filter(({ out }) => !out).map(({ master }) => master));
  }
  const later = new Set(heats.flatMap((other) => (other.stage === stage + 1 ? other.masters : [])));
  if (standings[0]?.place === 1 && standings[1]?.place !== 1) later.add(standings[0].index);
  return new Set(masters.filter((master) => later.has(master)));
}

/**
 * Returns the rounds before an index whose deaths and wins still count in a heat.
 * @param {Tournament} record
 * @param {number} heat
 * @param {number} before
 */
export const roundsThatCount = (record, heat, before) => record.rounds.slice(0, before).filter((round) => round.heat === heat || isKnockout(record));

/**
 * Returns a master's colour in a heat, as wire.go deals them.
 * @param {Tournament} record
 * @param {number} master
 * @param {number} [heat] Its last one by default.
 */
export function colourIn({ heats }, master, heat) {
  const played = heat === undefined ? heats?.findLast(({ masters }) => masters.includes(master)) : heats?.[heat];
  return played ? Math.max(played.masters.indexOf(master), 0) : master;
}

/**
 * Whether the tournament is over and has one winner. A served match may end with its first place shared.
 * @param {Tournament} record
 */
export const hasChampion = ({ standings }) => standings.length > 0 && standings[1]?.place !== 1;

/**
 * Returns the pick that won a round. Records of rules version 1 have no verdicts, only places.
 * @param {Tournament["rounds"][number]} round
 */
export function winnerOf({ seats, verdict }) {
  if (verdict?.reason) return /** @type {import("./wire.js").Pick | undefined} */ (seats[verdict.winner]);
  const first = seats.filter((seat) => seat.place === 1);
  return first.length === 1 ? first[0] : undefined;
}

/**
 * @typedef {object} Team A master at one point of a tournament.
 * @property {number} master
 * @property {string} name
 * @property {string} game
 * @property {number} wins
 * @property {{name: string, state: "ready" | "dead" | "invalid", last?: import("./wire.js").Pick}[]} bots
 * @property {boolean} out
 * @property {boolean} deathIsFinal If not, every round starts its bots afresh.
 */

/**
 * Returns masters as they stand after some rounds, which in groups are those of one heat.
 * @param {Tournament} record
 * @param {Tournament["rounds"]} rounds
 * @param {number[]} [masters] All by default.
 * @returns {Team[]}
 */
export function teamsAfter(record, rounds, masters = [...record.masters.keys()]) {
  const deathIsFinal = record.config.format !== "round-robin";
  /** @type {Map<number, Team>} */
  const teams = new Map(masters.map((master) => [master, {
    master, name: record.masters[master].name, game: record.game, wins: 0, out: false, deathIsFinal,
    bots: (record.masters[master].bots ?? []).map(({ name, invalid }) => ({ name, state: invalid ? "invalid" : "ready" })),
  }]));
  for (const round of rounds) {
    const winner = winnerOf(round);
    for (const pick of round.seats) {
      const team = teams.get(pick.master);
      if (team && pick === winner) team.wins++;
      // In a knockout a survivor starts the next round with full hp, so its hp after this one is not shown.
      if (team && deathIsFinal && (pick.death_tick || !isKnockout(record))) Object.assign(team.bots[pick.bot], { last: pick, state: pick.death_tick ? "dead" : "ready" });
    }
  }
  return [...teams.values()].map((team) => ({ ...team, out: team.bots.every((bot) => bot.state !== "ready") }));
}
