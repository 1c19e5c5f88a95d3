// What a round of a drill adds: its points on the sand, and its goals, ticked off as it plays. Go has judged them.
import { h, setText } from "web/dom.js";
import { say, t } from "web/language.js";
import { disc, GOLD, INK, line, ring } from "./paint.js";
import { label } from "./pictures.js";

/** @typedef {import("./wire.js").Drill} Drill */

const REACHED = "#6fd66a", LATER = "#fff6dc";

/** @type {(drill: Drill, time: number) => number} */
const reachedBy = ({ points = [] }, time) => points.filter(({ tick = Infinity }) => tick <= time).length;

/** @param {import("./games.js").Scene} scene */
export function drawPoints(scene) {
  const { ctx, frame, pixel } = scene, { drill } = frame.round.head;
  if (!drill?.points) return;
  const { points, reach = 0 } = drill, next = reachedBy(drill, frame.time);
  ctx.setLineDash([0.25, 0.25]);
  points.slice(1).forEach(({ x, y }, i) => line(ctx, `${INK}66`, 2 * pixel, points[i].x, points[i].y, x, y));
  ctx.setLineDash([]);
  // Where points share a place, it shows the first that is still to come.
  const byPlace = new Map([...points.keys()].sort((a, b) => Number(a >= next) - Number(b >= next) || b - a).map((i) => [`${points[i].x},${points[i].y}`, i]));
  for (const i of byPlace.values()) {
    const { x, y } = points[i], colour = i < next ? REACHED : i === next ? GOLD : LATER;
    disc(ctx, `${colour}77`, x, y, reach);
    ring(ctx, INK, (i === next ? 6 : 4) * pixel, x, y, reach);
    ring(ctx, colour, (i === next ? 3.5 : 2) * pixel, x, y, reach);
    label(scene, i < next ? `✓${i + 1}` : String(i + 1), x, y + reach + 0.7 * scene.em, colour, 1.1);
  }
}

/** The strip of goals over the player. */
export class Goals {
  #drill;
  #items;

  /** @param {Drill} drill */
  constructor(drill) {
    this.#drill = drill;
    this.#items = (drill.goals ?? []).map((goal) => {
      const [mark, state] = [h("b", { "aria-hidden": "true" }), h("small", {})];
      return { goal, mark, state, element: h("li", {}, mark, h("span", {}, say(goal.text)), state) };
    });
    this.element = h("section", { class: "goals", "aria-label": t("Goals") }, h("h2", {}, h("bdi", {}, say(drill.title))), h("ul", {}, this.#items.map(({ element }) => element)));
  }

  /** @param {import("./round.js").Frame} frame */
  update({ tick }) {
    this.#items.forEach(({ goal, mark, state, element }) => {
      const standing = tick < goal.tick ? "open" : goal.miss ? "missed" : "met";
      element.className = standing;
      element.title = standing === "missed" ? say(goal.miss ?? "") : "";
      element.ariaLabel = `${say(goal.text)}: ${{ open: t("not yet settled"), missed: t("missed"), met: t("met") }[standing]}`;
      setText(mark, { open: "○", missed: "✗", met: "✓" }[standing]);
      setText(state, goal.visits ? `${reachedBy(this.#drill, tick)}/${this.#drill.points?.length}` : "");
    });
  }
}

/** Returns the banner's words at the end of a drill. @param {Drill} drill */
export function drillEnding({ goals }) {
  const misses = (goals ?? []).flatMap(({ miss }) => (miss ? [say(miss)] : []));
  return h("div", "drill-end", h("strong", {}, misses.length > 0 ? t("Not yet") : t("Every goal met")),
    misses.map((miss) => h("p", {}, miss)));
}
