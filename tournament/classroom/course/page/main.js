// The course's own page: the choice of a language, and the drills with those that are done.
import { alertNotice, app, fill, h } from "web/dom.js";
import { language, languageSwitch, rich, say, t } from "web/language.js";
import { ask, Refusal } from "workbench/server.js";

/**
 * @typedef {import("web/language.js").Message} Message
 * @typedef {{title: Message, address: string, file: string, begun: boolean, done: boolean}} Step
 * @typedef {{id: string, title: Message, suffix: string, drills: Step[]}} Track
 * @typedef {{folder: string, seeds: number, choices: Track[], latest?: string}} Progress
 */

/** What this machine lacks to build each choice: null for nothing. One that is still being tried is absent. @type {Map<string, Message | null>} */
const lacks = new Map();

/** @param {Progress} progress */
function draw(progress) {
  const { choices, folder, seeds } = progress;
  const chosen = choices.find(({ id }) => id === (location.hash.slice(1) || progress.latest)) ?? choices.find(({ id }) => !lacks.get(id)) ?? choices[0];
  const next = chosen.drills.find(({ done }) => !done), lack = lacks.get(chosen.id), focused = document.activeElement?.id;
  fill(app, h("main", "course",
    h("div", "top-corner", languageSwitch()),
    h("h1", {}, t("Learn to program a gladiator")),
    h("p", {}, t("Each drill teaches one idea. Read its task, type a few lines, save, and watch your gladiator obey.")),
    h("p", {}, t("A drill is done when your program works from {n} different starts. Each start has a number, called its seed.", { n: seeds })),
    h("h2", {}, t("Choose a language")),
    h("nav", "tracks", choices.map((track) => trackLink(track, track === chosen))),
    lack && alertNotice(say(lack)),
    !lack && next && h("a", { class: "button main", id: "go", href: next.address },
      chosen.drills.some(({ begun }) => begun) ? t("Go on: {drill}", { drill: say(next.title) }) : t("Start in {language}", { language: say(chosen.title) }), " ▶"),
    !next && h("p", "notice", rich("You have finished the course! To write a gladiator of your own and climb the ladder, run {command}.",
      { command: h("code", {}, `gladcode edit mine${chosen.id === "blocks" ? ".py --blocks" : chosen.suffix}`) })),
    h("ol", "steps", chosen.drills.map((step) => stepLink(step, step === next))),
    h("p", "quiet", rich("Your programs are files in {folder}. Run {command} there to come back.",
      { folder: h("bdi", {}, folder), command: h("code", {}, "gladcode edit") }))));
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * @param {Track} track
 * @param {boolean} isChosen
 */
function trackLink({ id, title, drills }, isChosen) {
  const state = lacks.get(id) ? t("This computer cannot build it yet") : t("Ready on this computer");
  return h("a", { id: `choice-${id}`, href: `#${id}`, "aria-current": String(isChosen) }, h("b", {}, say(title)),
    h("small", lacks.get(id) ? "lacking" : "", lacks.has(id) ? state : t("Checking this computer…")),
    h("small", {}, t("{n} of {all} done", { n: drills.filter(({ done }) => done).length, all: drills.length })));
}

/**
 * @param {Step} step
 * @param {boolean} isNext
 */
function stepLink({ title, address, file, begun, done }, isNext) {
  return h("li", done ? "done" : "", h("a", { id: address, href: address, "aria-current": isNext ? "step" : "false" },
    h("b", {}, say(title)), h("small", {}, done && t("✓ Done"), done && begun && " · ", begun && file)));
}

async function showCourse() {
  document.title = `${t("Course")} · gladcode`;
  /** @type {Progress} */
  const progress = await ask("GET", "progress");
  draw(progress);
  addEventListener("hashchange", () => draw(progress));
  // The Back button may bring this page out of the browser's memory, from before a drill was done.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  await Promise.all(progress.choices.map(async ({ id }) => {
    lacks.set(id, await ask("GET", `lack/${id}`));
    draw(progress);
  }));
}

try {
  if (location.pathname === "/") {
    await showCourse();
  } else { // this page stands in for a desk whose program is not begun
    await ask("POST", "begin", { language });
    location.reload();
  }
} catch (error) {
  fill(app, alertNotice(/** @type {Error} */ (error).message));
  if (!(error instanceof Refusal)) throw error; // a fault of the page belongs in the console too
}
