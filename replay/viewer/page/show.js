// The show: cards and rounds in turn, with the same keys throughout. Nothing tells
// of what is still to come, and "next" never passes a round that has not been seen.
import { openDialog } from "web/dialog.js";
import { alertNotice, fill, h } from "web/dom.js";
import { Fuse } from "./fuse.js";
import { icon, iconButton } from "web/icons.js";
import { listenForKeys, toggleFullScreen } from "./keys.js";
import { t } from "web/language.js";
import { goingOn } from "./progress.js";
import { BACK_KEYS, loadRound, NEXT_KEYS, roundPage, roundSetting } from "./round-page.js";
import { addressOf, moveTo, noteRoute } from "./route.js";
import { announcementCard, failureCard, finaleCard, resultCard, stageCard, titleCard } from "./show-cards.js";
import { soundButton, soundShortcut } from "./sound.js";
import { roundPath } from "./wire.js";

/**
 * @typedef {import("./route.js").Route} Route
 * @typedef {import("./wire.js").Cup} Cup
 * @typedef {{kind: "title" | "stage" | "announcement" | "round" | "result" | "finale", at: number, route: Route}} Step
 *   At is the index of the round that it concerns.
 * @typedef {{back: () => void, next: () => void, timer: () => void}} Ways The timer goes on as next does, but is never ignored as a stray press.
 */

/** @type {Record<string, import("./show-cards.js").Card>} By the kind of step. */
const CARDS = { title: titleCard, stage: stageCard, announcement: announcementCard, result: resultCard, finale: finaleCard };

const CARD_MS = 7000, VERDICT_MS = 5000;
/** By then the podium's last step has risen. */
const REVEAL_MS = 3600;
/** A verdict counts as seen when it has been on the screen this long. */
const GLANCE_MS = 1200;

/** @type {Set<string>} The ids of the rounds whose verdicts have been seen. */
const seen = new Set();
/**
 * For how long a new step ignores a press that would go on in the same direction. Just after a press, a
 * second one is an accident. Just after the show has moved on by itself, a press was meant for the step before.
 */
const IGNORE_MS = { next: 600, back: 600, timer: 1200, address: 0 };
/** @type {keyof typeof IGNORE_MS} How the step now opening was reached. */
let reachedBy = "address";

/**
 * @param {Cup} cup
 * @returns {Step[]}
 */
function stepsOf({ rounds, record }) {
  const heatOf = (/** @type {number} */ at) => record.heats?.[record.rounds[at]?.heat];
  /** @type {Step[]} */
  const steps = [{ kind: "title", at: 0, route: { show: "" } }];
  rounds.forEach(({ id }, at) => {
    if (!id) return;
    const heat = heatOf(at);
    if (heat && heat.stage !== heatOf(at - 1)?.stage) steps.push({ kind: "stage", at, route: { show: id, card: "stage" } });
    steps.push({ kind: "announcement", at, route: { show: id } }, { kind: "round", at, route: { round: id, show: "" } });
    const isLast = at === rounds.length - 1 && record.standings.length > 0;
    if (heat && heat !== heatOf(at + 1) && !isLast && goingOn(record, record.rounds[at].heat)) steps.push({ kind: "result", at, route: { show: id, card: "result" } });
  });
  // The end of an unfinished tournament is named by its last round, so that a reload after more rounds goes on from there.
  const end = record.standings.length > 0 ? { show: "end" } : { show: rounds.at(-1)?.id ?? "", card: "break" };
  return [...steps, { kind: "finale", at: rounds.length, route: end }];
}

/**
 * Returns the index of the step that an address leads to, or -1.
 * @param {Step[]} steps
 * @param {Route} wanted
 */
function findStep(steps, wanted) {
  const exact = steps.findIndex(({ route: { show, round, card } }) => show === wanted.show && round === wanted.round && card === wanted.card);
  if (exact >= 0) return exact;
  if (wanted.show === "end") return steps.length - 1;
  if (wanted.card !== "break") return -1;
  const lastSeen = steps.findIndex(({ route }) => route.round === wanted.show);
  return lastSeen < 0 ? 0 : lastSeen + 1;
}

/**
 * @param {Cup} cup
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export async function showPage(cup, route, signal) {
  const steps = stepsOf(cup), found = findStep(steps, route), position = Math.max(found, 0), step = steps[position];
  const arrival = reachedBy;
  reachedBy = "address";
  if (step.kind !== "round") noteRoute(step.route);
  let ignoreUntil = Infinity;
  /** @type {(way: keyof Ways, to: Step | undefined) => () => void} Every move of the show goes through here. */
  const move = (way, to) => () => {
    const carriesOn = way !== "timer" && (way === "back") === (arrival === "back");
    if (!to || signal.aborted || (carriesOn && performance.now() < ignoreUntil)) return;
    reachedBy = way;
    moveTo(to.route);
  };
  const [before, after] = [steps.slice(0, position).findLast(({ kind }) => kind !== "round"), steps[position + 1]];
  const ways = { back: move("back", before), next: move("next", after), timer: move("timer", after) };
  // The browser would click the focused button again and again for a held Enter.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), { signal });

  const waits = arrival === "back" || route.card === "break";
  const page = step.kind === "round" ? await roundStep(cup, step.at, route, ways, signal) : cardStep(cup, step, ways, waits, signal);
  if (found < 0) page.querySelector(".actions")?.before(alertNotice(t("That address is no part of this show, so here is its start.")));
  ignoreUntil = performance.now() + IGNORE_MS[arrival];
  return page;
}

/**
 * @param {Cup} cup
 * @param {Step} step Any but a round.
 * @param {Ways} ways
 * @param {boolean} waits Whether it waits for a press, where it would go on by itself.
 * @param {AbortSignal} signal
 */
function cardStep(cup, { kind, at }, ways, waits, signal) {
  const card = CARDS[kind](cup, at, signal);
  if (kind === "finale") {
    // The link has no focus before the podium is revealed, so a stray Enter cannot leave.
    const results = h("a", { class: "button", href: addressOf({}) }, t("All results")), reveal = setTimeout(() => results.focus({ preventScroll: true }), REVEAL_MS);
    signal.addEventListener("abort", () => clearTimeout(reveal));
    return withControls(card, { ...ways, pause() {} }, [results], signal);
  }
  const label = kind === "title" ? t("Begin") : kind === "announcement" ? t("Fight") : t("Go on");
  const main = h("button", { class: "button main", "data-focus": "", onclick: ways.next }, icon("play"), label);
  if (kind === "title") return withControls(card, { next: ways.next, pause: ways.next }, [main], signal);

  const fuse = new Fuse(CARD_MS, ways.timer, signal), hold = h("button", { class: "button", onclick: pause });
  const labelHold = () => fill(hold, fuse.isLit ? [icon("pause"), t("Wait")] : [icon("play"), t("Resume")]);
  function pause() {
    fuse.toggle();
    labelHold();
  }
  if (!waits) fuse.light();
  labelHold();
  card.querySelector(".masthead")?.append(fuse.element);
  return withControls(card, { ...ways, pause }, [main, hold], signal);
}

/**
 * @param {{back?: () => void, next: () => void, pause: () => void}} acts
 * @returns {import("./keys.js").Shortcut[]}
 */
function showKeys({ back, next, pause }) {
  /** @type {(act?: () => void) => (event: KeyboardEvent) => void} A key that is held down counts once. */
  const once = (act) => (event) => {
    if (!event.repeat) act?.();
  };
  return [
    [[...NEXT_KEYS, "ArrowRight"], "→ N PgDn", t("Next"), once(next)],
    [[...BACK_KEYS, "ArrowLeft"], "← P PgUp", t("Back"), once(back)],
    [[" ", "k"], t("Space"), t("Play or pause"), once(pause)],
  ];
}

/**
 * @param {HTMLElement} card
 * @param {Parameters<typeof showKeys>[0]} acts
 * @param {HTMLElement[]} buttons
 * @param {AbortSignal} signal
 */
function withControls(card, acts, buttons, signal) {
  const listKeys = listenForKeys([...showKeys(acts), soundShortcut], signal);
  const back = acts.back && h("button", { class: "button", onclick: acts.back }, icon("left"), t("Back"));
  card.append(h("div", "actions", back, buttons),
    h("div", "corner", soundButton(), iconButton("keys", t("Keys"), listKeys), iconButton("screen", t("Full screen"), toggleFullScreen)));
  return card;
}

/**
 * @param {Cup} cup
 * @param {number} at
 * @param {Route} route
 * @param {Ways} ways
 * @param {AbortSignal} signal
 */
async function roundStep(cup, at, route, ways, signal) {
  try {
    return playRound(await loadRound(roundPath(cup.rounds[at].id, cup), signal), cup, at, route, ways, signal);
  } catch (error) {
    signal.throwIfAborted();
    // "Next" only tries again, since going on would tell how the round ended.
    const retry = () => dispatchEvent(new HashChangeEvent("hashchange"));
    return withControls(failureCard(cup, at, /** @type {Error} */ (error)), { back: ways.back, next: retry, pause: retry }, [
      h("button", { class: "button main", "data-focus": "", onclick: retry }, t("Try again")),
      h("button", { class: "button", onclick: ways.next }, t("Go on without it")),
    ], signal);
  }
}

/**
 * @param {import("./round.js").Round} round
 * @param {Cup} cup
 * @param {number} at
 * @param {Route} route
 * @param {Ways} ways
 * @param {AbortSignal} signal
 */
function playRound(round, cup, at, route, ways, signal) {
  const { id } = cup.rounds[at], fuse = new Fuse(VERDICT_MS, ways.timer, signal);
  let glance = 0;
  signal.addEventListener("abort", () => clearTimeout(glance));
  function next() {
    if (seen.has(id)) ways.next();
    else if (!player.playback.atEnd) player.hint(t("The round is not over. ↑ plays it faster, and End skips it."));
  }
  function offerSkip() {
    const skip = () => {
      dialog.close();
      player.goTo({ tick: round.lastTick, playing: true });
    };
    const dialog = openDialog(t("Skip to the end of this round?"), h("div", "actions",
      h("button", { class: "button main", autofocus: "", onclick: () => dialog.close() }, t("Keep watching")),
      h("button", { class: "button", onclick: skip }, t("Show how it ends"))));
  }
  const nextButton = iconButton("right", t("Next"), next);
  nextButton.setAttribute("data-focus", "");

  const { player, element } = roundPage(round, route, {
    ...roundSetting(cup, id),
    nav: [iconButton("left", t("Back"), ways.back), nextButton, iconButton("forward", t("Skip to the end"), offerSkip), fuse.element],
    shortcuts: [
      ...showKeys({ back: ways.back, next, pause: () => (player.playback.atEnd && !player.moment.playing ? fuse.toggle() : player.playback.toggle()) }),
      [["End"], "End", t("Skip to the end"), offerSkip],
    ],
    onChange({ selected }) {
      const { atEnd, ranOut } = player.playback;
      if (atEnd) player.hint("");
      if (atEnd) glance ||= setTimeout(() => seen.add(id), GLANCE_MS);
      if (ranOut && selected === undefined) fuse.light();
      else fuse.putOut();
    },
  }, signal);
  return element;
}
