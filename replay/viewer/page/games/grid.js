// Draws BattleIA. The parts are in grid/. A cell is 1 across, and centred on its coordinates.
import { t, term } from "web/language.js";
import { clamp, clipTo, glow, line } from "../paint.js";
import { stamp } from "../pictures.js";
import { drawPlates } from "../plates.js";
import { MOST_AT_A_GLANCE } from "../round.js";
import { drawCockpit, drawMemory } from "./grid/cockpit.js";
import { History, spotted } from "./grid/history.js";
import { CLOAK, drawBot, drawPod, paintMap, POD, square } from "./grid/pieces.js";
import { during, floatingText, FLOAT_TICKS, nearest } from "./shared.js";
import { anchorOf, drawWounds, eventsFromActions, headingOf } from "./top-down.js";

/**
 * @typedef {import("../round.js").Figure} Figure
 * @typedef {import("./top-down.js").Scene} Scene
 */

const EFFECT_TICKS = 12;
/** The causes of death that are something the bot paid for. */
const COSTS = ["upkeep", "scanning", "moving", "shielding", "cloaking", "shooting"];

/** @type {(scene: Scene) => boolean} Whether cells are so small that plain blocks are clearer, and quicker. */
const isTiny = ({ pixel }) => 1 / pixel < 11;

/**
 * @param {import("../round.js").Round} round
 * @returns {import("../games.js").Drawing}
 */
export function grid(round) {
  if (!round.head.hasEvents) round.addEvents(eventsFromActions(round, { shot: "attack" }));
  if (round.facts("MAP").length === 0) throw new Error(t("This log has no #MAP lines, so its map cannot be drawn."));
  const history = new History(round), { width, height } = history;
  const margin = 0.5 + Math.max(width, height) / 60;

  /** @type {(row: import("../round.js").Row) => import("../games.js").Card["bars"]} Neither has a maximum, so a bar is full at twice the usual. */
  const barsOf = ({ hp, shield }) => [
    { kind: "hp", value: hp, max: 2 * round.rule("start_energy") }, { kind: "ap", value: shield, max: 2 * round.rule("hit_shield") },
  ];

  return {
    bounds: { left: -margin, top: 1 - height - margin, right: width - 1 + margin, bottom: margin },
    yGrowsUp: true,
    backdrop: (ctx, area) => paintMap(ctx, area, history),

    draw(given) {
      const { frame, viewer, selected } = given;
      const living = given.figures.filter(({ dead }) => !dead), crowded = living.length > MOST_AT_A_GLANCE;
      const recent = round.between(frame.time - EFFECT_TICKS, frame.tick + 1).filter(({ id }) => !viewer || id === viewer.unit.id);
      const scene = { ...given, recent };
      // In a crowd, only the inspected bot has its scans and numbers drawn.
      const featured = (/** @type {number} */ id) => !crowded || id === selected?.unit.id;

      if (viewer) drawMemory(scene, history, viewer);
      else drawPods(scene, history);
      drawScans(scene, history, featured);
      const attacks = new Map(recent.filter(({ kind, tick }) => kind === "attack" && tick <= Math.ceil(frame.time)).map((attack) => [attack.id, [attack]]));
      for (const figure of living) drawLivingBot(scene, figure, attacks.get(figure.unit.id) ?? [], featured(figure.unit.id));
      drawAttacks(scene, crowded);
      const plated = isTiny(scene) ? living.filter(({ unit }) => featured(unit.id)) : living;
      drawPlates(scene, plated.map((figure) => anchorOf(figure, 0.5, barsOf(figure.row))), clamp(0.4 / scene.em, 0.75, 0.9));
      drawWounds(scene, 0.45, crowded);
      during(scene, "eat", 5, ({ id, at: [x, y], amount }, progress) => {
        if (featured(id)) floatingText(scene, `+${amount}`, x - 0.9, -y, progress * FLOAT_TICKS, POD, 0.9);
      });
      if (selected) drawCockpit(scene, history, selected, barsOf(selected.row));
    },

    portrait(ctx, unit) {
      ctx.scale(1.7, 1.7);
      drawBot(ctx, unit.colour, 0, 0, -Math.PI / 2);
    },
    hitTest: (scene, x, y) => nearest(scene.figures.filter(({ dead }) => !dead), (figure) => Math.hypot(x - figure.x, y + figure.y), Math.max(1, scene.em)),
    // A scan does not say which bot is which, so all others are hidden, and drawMemory shows nameless bots in their places.
    sees: round.head.hasEvents ? () => "no" : undefined,

    card: ({ row }) => ({
      caption: [t("score {score}", row), row.shield && t("shield {shield}", row), row.cloak && t("cloak {cloak}", row)].filter(Boolean).join(" · "),
      bars: barsOf(row),
    }),

    fields({ row, unit }, { tick }) {
      const scan = history.scansBy(unit.id, tick).at(-1);
      return [
        [t("Position"), `${row.x}, ${row.y}`],
        [t("Action"), term(round.head.actions[row.action])],
        [t("Energy"), String(row.hp)],
        [t("Shield"), String(row.shield)],
        [t("Cloak"), String(row.cloak)],
        [t("Score"), String(row.score)],
        [t("Last scan"), scan ? t("radius {radius}, tick {tick}", { radius: scan.amount, tick: scan.tick }) : round.head.hasEvents ? t("none") : t("unknown")],
        [t("Bots in it"), round.head.hasEvents ? String(scan ? spotted(scan).length : 0) : t("unknown")],
      ];
    },

    news: ({ kind }) => (kind === "join" ? t("joined") : undefined),
    ownDoing: ({ what }) => (COSTS.includes(what) ? t("ran out of energy") : undefined),
  };
}

/** @type {(scene: Scene, history: History) => void} */
function drawPods(scene, history) {
  const { ctx, frame } = scene;
  ctx.fillStyle = POD + "aa";
  for (const { x, y, fromTick } of history.podsAt(frame.tick)) {
    const size = fromTick ? clamp((frame.time - fromTick + 1) / 3) : 1;
    if (isTiny(scene)) ctx.fillRect(x - 0.2, -y - 0.2, 0.4, 0.4);
    else if (size < 1) drawPod(ctx, x, y, size);
    else stamp(scene, "pod", x, -y, 0.4, (own) => drawPod(own, 0, 0));
  }
}

/** @type {(scene: Scene, history: History, featured: (id: number) => boolean) => void} */
function drawScans(scene, { width, height }, featured) {
  const { ctx, frame, pixel } = scene;
  ctx.save();
  clipTo(ctx, -0.5, 0.5 - height, width, height);
  during(scene, "ability", 4, ({ id, what, amount, at: [x, y] }, progress) => {
    if (what !== "scan" || !featured(id)) return;
    const { colour } = frame.round.units[id];
    ctx.globalAlpha = 1 - progress;
    square(ctx, x, y, amount + 0.5, { fill: colour + "1c", stroke: colour + "aa", width: 1.5 * pixel });
  });
  ctx.restore();
}

/** @type {(scene: Scene, figure: Figure, attacks: Scene["recent"], featured: boolean) => void} The attacks are its own latest. */
function drawLivingBot(scene, figure, attacks, featured) {
  const { ctx, pixel, selected } = scene, { unit, row, x, y } = figure;
  if (row.cloak > 0 && featured) {
    ctx.setLineDash([0.12, 0.24]);
    square(ctx, x, y, row.cloak + 0.5, { stroke: CLOAK + "88", width: 1.5 * pixel });
    ctx.setLineDash([]);
  }
  if (unit === selected?.unit) square(ctx, x, y, 0.68, { stroke: "#ffffff", width: 2 * pixel });
  if (isTiny(scene)) {
    Object.assign(ctx, { fillStyle: unit.colour }).fillRect(x - 0.55, -y - 0.55, 1.1, 1.1);
    return;
  }
  const heading = headingOf({ frame: scene.frame, recent: attacks }, figure, 1), state = { shielded: row.shield > 0, cloaked: row.cloak > 0 };
  stamp(scene, `${unit.colour} ${heading} ${state.shielded} ${state.cloaked}`, x, -y, state.shielded ? 0.8 : 0.56, (own) => drawBot(own, unit.colour, 0, 0, heading, state));
}

/** @type {(scene: Scene, crowded: boolean) => void} */
function drawAttacks(scene, crowded) {
  const { ctx, frame } = scene;
  during(scene, "attack", crowded ? 2 : 4, ({ id, what, at: [x, y], to: [toX, toY] }, progress) => {
    const { colour } = frame.round.units[id];
    ctx.globalAlpha = 1 - progress;
    if (crowded) return line(ctx, what === "ram" ? "#ffffff" : colour, 0.16, x, -y, toX, -toY);
    if (what === "ram") return glow(ctx, "#ffffff", (x + toX) / 2, -(y + toY) / 2, 0.9);
    line(ctx, colour + "66", 0.42 * (1 - progress), x, -y, toX, -toY);
    line(ctx, colour, 0.2 * (1 - progress), x, -y, toX, -toY);
    line(ctx, "#ffffff", 0.07, x, -y, toX, -toY);
    glow(ctx, colour, toX, -toY, 0.9);
  });
}
