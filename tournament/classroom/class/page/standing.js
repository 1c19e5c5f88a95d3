// One student's marks in one assignment, with the losses and the files behind them. The student and the teacher see the same.
import { mountPlayer } from "viewer/player.js";
import { openDialog } from "web/dialog.js";
import { h } from "web/dom.js";
import { language, say, t } from "web/language.js";
import { ask } from "workbench/server.js";

/** @typedef {import("./wire.js").Mark} Mark */

const timeFormat = new Intl.DateTimeFormat(language, { year: "numeric", month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short" });

/** Words a moment in the reader's own time zone, and names that. @param {string} moment */
export const when = (moment) => timeFormat.format(new Date(moment));

/** @param {import("./wire.js").Task} task */
export function stateWords({ open, deadline, closed }) {
  if (!open) return t("Closed {time}", { time: when(closed ?? deadline ?? "") });
  return deadline ? t("Open until {time}", { time: when(deadline) }) : t("Open, with no deadline");
}

/** Returns the figure for a list of marks. @param {import("./wire.js").Standing} standing */
export function scoreWords({ score, live, final }) {
  if (score !== null) return String(score);
  return live?.waiting ? "…" : live || final ? t("no score") : "–";
}

/**
 * @param {import("./wire.js").Standing} standing
 * @param {string} path That of the student's assignment.
 * @param {import("./parts.js").Trouble} trouble
 */
export function marksOf({ kept, live, final, takes }, path, trouble) {
  /** @param {Mark} mark */
  const keptView = (mark) => {
    const heading = mark.late ? t("Handed in late, closed {time}", { time: when(mark.closed ?? "") }) : t("Mark at the closing");
    return markView(mark, mark === kept.at(-1) ? heading : `${heading} · ${t("replaced by a late hand-in")}`, `${path}/kept/${mark.closing}`, trouble);
  };
  return [
    live && markView(live, takes ? t("Mark so far") : t("Being marked"), `${path}/live`, trouble),
    ...kept.toReversed().map(keptView),
    !live && kept.length === 0 && (final || !takes) && h("p", "quiet", final ? t("Nothing was handed in, so the mark is 0.") : t("There is no mark to show yet.")),
  ];
}

/**
 * @param {Mark} mark
 * @param {string} heading
 * @param {string} path
 * @param {import("./parts.js").Trouble} trouble
 */
function markView({ score, waiting, problem, file, rungs, files = [] }, heading, path, trouble) {
  const tiles = rungs.map(({ name, wins, matches }, rung) => {
    const words = [h("bdi", {}, name), h("b", {}, `${wins}/${matches}`)];
    if (wins === matches) return h("span", "result won", words);
    const watch = trouble.guard(async () => showRound(name, await ask("POST", `${path}/losses/${rung}`)));
    return h("button", { class: "result", onclick: watch }, words, h("small", {}, t("Watch a loss")));
  });
  const misses = rungs.map(({ name, miss }) => miss && h("p", {}, rungs.length > 1 && [h("bdi", {}, name), ": "], say(miss)));
  return h("section", "mark",
    h("div", "line", h("b", "figure", waiting ? "…" : (score ?? t("no score"))), h("div", {}, h("h3", {}, heading), !waiting && file !== "." && h("bdi", "quiet", file))),
    problem && h("p", "notice", say(problem)), tiles.length > 0 && h("div", "line", tiles), misses,
    files.map(({ name, sha256 }) => h("p", "kept-file quiet", h("a", { href: `${path}/files/${encodeURIComponent(name)}` }, h("bdi", {}, name)), ` SHA-256 ${sha256}`)));
}

/**
 * @param {string} title
 * @param {import("viewer/wire.js").Stretch} round
 */
function showRound(title, round) {
  const holder = h("div", "loss"), leaving = new AbortController(), dialog = openDialog(title, holder);
  dialog.classList.add("outlasts-round", "wide");
  dialog.addEventListener("close", () => leaving.abort());
  mountPlayer(holder, round, { signal: leaving.signal, moment: { selected: 0, fog: false } });
}
