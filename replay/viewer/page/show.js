// The cards between the rounds of the show. None tells of anything still to come.
import { toggleFullScreen } from "./controls.js";
import { h } from "./dom.js";
import { colourOf } from "./colours.js";
import { icon, iconButton } from "./icons.js";
import { t } from "./language.js";
import { noise } from "./paint.js";
import { hasChampion, roundNames, teamsAfter } from "./progress.js";
import { addressOf, moveTo } from "./route.js";
import { lineUp, masthead, podium, someTeams, teamCard } from "./tournament.js";

const ANNOUNCEMENT_MS = 6000;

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
  page.append(h("div", "corner", iconButton("screen", t("Full screen"), toggleFullScreen)));
  return page;
}

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 */
function title(index, record) {
  const first = index.rounds.find(({ id }) => id)?.id ?? "end";
  return h("main", "page show",
    masthead(index, record),
    someTeams(teamsAfter(record, []), (team) => teamCard(team, team.master)),
    h("div", "actions", h("a", { class: "button main", href: addressOf({ show: first }) }, icon("play"), t("Begin"))));
}

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 * @param {number} at The index of the round that comes next.
 * @param {AbortSignal} signal
 */
function announcement(index, record, at, signal) {
  const round = { round: index.rounds[at].id, show: "" };
  const fuse = h("i");
  const countdown = fuse.animate({ transform: ["scaleX(0)", "scaleX(1)"] }, ANNOUNCEMENT_MS);
  countdown.onfinish = () => signal.aborted || moveTo(round);
  const hold = h("button", { class: "button", onclick: () => (countdown.pause(), hold.remove()) }, icon("pause"), t("Wait"));
  return h("main", "page show",
    h("header", "masthead", h("p", "eyebrow", index.title), h("h1", {}, roundNames(record)[at]), h("div", "fuse", fuse)),
    lineUp(record, at),
    h("div", "actions", h("a", { class: "button main", href: addressOf(round) }, icon("play"), t("Fight")), hold));
}

/**
 * @param {import("./wire.js").Index} index
 * @param {import("./wire.js").Tournament} record
 */
function finale(index, record) {
  const won = hasChampion(record), ending = record.standings.length > 0 ? t("No champion") : t("To be continued");
  const petals = Array.from({ length: won ? 70 : 0 }, (_, i) => {
    const petal = h("i");
    Object.assign(petal.style, {
      left: `${100 * noise(i)}%`, background: colourOf(i),
      animationDelay: `${2.6 + 5 * noise(i + 100)}s`, animationDuration: `${4 + 3 * noise(i + 200)}s`,
    });
    return petal;
  });
  return h("main", "page show finale",
    h("div", "confetti", petals),
    h("header", "masthead", h("p", "eyebrow", index.title), h("h1", {}, won ? t("Hail the champion") : ending)),
    won && podium(record),
    h("div", "actions", h("a", { class: "button", href: addressOf({ list: "" }) }, t("All results"))));
}
