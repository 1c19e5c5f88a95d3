import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { fight } from "./fixtures.js";
import { atTick, browserTest, inspected, openAt, picture } from "./harness.js";

/** Plays a round of a game's samples. Its row function returns a unit's numbers on a tick. */
function play(tools, game, names, ...flags) {
  const played = fight(tools, names.map((name) => `${game}/${name}`), "--game", game, "--seed", "2", ...flags);
  const row = (tick, unit) => played.rows.find(([time, id]) => time === (tick / 10).toFixed(1) && id === String(unit)).slice(2).map(Number);
  return { ...played, row };
}

/** Returns where on the canvas a point of the game is, given the middle and the size of the drawing's bounds. */
const onCanvas = (page, [x, y], [middleX, middleY], [across, down]) =>
  page.locator(".stage > canvas").boundingBox().then(({ width, height }) => {
    const scale = Math.min(width / across, height / down);
    return { x: width / 2 + (x - middleX) * scale, y: height / 2 - (y - middleY) * scale };
  });
const onField = (page, point) => onCanvas(page, point, [25, 25], [50 + 50 / 9, 50 + 50 / 9]);
const onGrid = (page, cell) => onCanvas(page, cell, [15.5, 10.5], [32 + 32 / 30, 22 + 32 / 30]);

const colourAt = (page, { x, y }) =>
  page.$eval(".stage > canvas", (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)], [x, y]);
const isBright = (colour) => Math.max(...colour) > 130;

browserTest("marines: a click inspects a marine", async (tools) => {
  const { page } = tools, { log, row } = play(tools, "marines", ["sniper", "dodger"]);
  await openAt(page, await tools.view(log), 5);
  const [x, y, hp, , flares] = row(5, 1);
  await page.locator(".stage > canvas").click({ position: await onField(page, [x, y]) });
  await page.locator(".inspector:not([hidden])").waitFor();
  const fields = await inspected(page);
  assert.deepEqual([fields.Id, fields.Position, fields["Hit points"], fields["Flares left"]], ["1", `${x.toFixed(2)}, ${y.toFixed(2)}`, `${hp} of 100`, String(flares)]);
});

browserTest("marines: a side sees only what it was told", async (tools) => {
  // Two dodgers wait in the dark for five seconds.
  const { page } = tools, { log, row, events } = play(tools, "marines", ["dodger", "dodger"], "--rule", "time_limit_seconds=10");
  const url = tools.exported(log), report = events.find(({ kind, id }) => kind === "report" && id === 3);
  const enemyShows = async () => isBright(await colourAt(page, await onField(page, row(20, 3))));
  await openAt(page, url, 20, "&unit=0");
  assert.ok(await enemyShows());
  await openAt(page, url, 20, "&unit=0&fog");
  assert.equal((await inspected(page))["Enemy B"], "never seen");
  assert.ok(!(await enemyShows()));
  await openAt(page, url, report.tick, "&unit=0&fog");
  assert.equal((await inspected(page))["Enemy B"], `at ${report.at[0]}.0, ${report.at[1]}.0, 0.1 s ago, by flare light`);
  assert.ok(await enemyShows());
});

browserTest("marines: a bullet is drawn where it flies", async (tools) => {
  const { page } = tools, { log, events } = play(tools, "marines", ["sniper", "dodger"]);
  const reach = ({ at, to }) => Math.hypot(to[0] - at[0], to[1] - at[1]);
  const shot = events.find((event) => event.kind === "attack" && reach(event) > 10 && !events.some(({ kind, ref }) => kind === "hit" && ref === event.ref));
  await openAt(page, tools.exported(log), shot.tick + 3);
  const afterFourTicks = shot.at.map((from, axis) => from + ((shot.to[axis] - from) * 8) / reach(shot));
  assert.ok(Math.min(...(await colourAt(page, await onField(page, afterFourTicks)))) > 240);
});

browserTest("grid: a click opens the cockpit, and fog hides what was never scanned", async (tools) => {
  const { page } = tools, { log, row, events } = play(tools, "grid", ["forager", "hunter", "mapper"]);
  await openAt(page, tools.exported(log), 2);
  const [x, y, energy, , shield, cloak, score] = row(2, 0);
  await page.locator(".stage > canvas").click({ position: await onGrid(page, [x, y]) });
  await page.locator(".inspector:not([hidden])").waitFor();
  const fields = await inspected(page), scan = events.findLast(({ tick, id, what }) => tick <= 2 && id === 0 && what === "scan");
  assert.deepEqual([fields.Position, fields.Energy, fields.Shield, fields.Cloak, fields.Score, fields["Last scan"]],
    [`${x}, ${y}`, ...[energy, shield, cloak, score].map(String), `radius 3, tick ${scan.tick}`]);

  const farWall = await onGrid(page, [x < 16 ? 31 : 0, 21]);
  assert.ok(isBright(await colourAt(page, farWall)));
  await page.getByRole("switch", { name: "See only" }).check();
  await picture(page);
  assert.ok(!isBright(await colourAt(page, farWall)));
});

browserTest("grid: a pod shows until it is eaten", async (tools) => {
  const { page } = tools, { log, events } = play(tools, "grid", ["forager", "mapper"]);
  const url = tools.exported(log), meal = events.find(({ kind, tick }) => kind === "eat" && tick > 4);
  const podShows = async (tick) => {
    await openAt(page, url, tick);
    const [red, green, blue] = await colourAt(page, await onGrid(page, meal.at));
    return green > 200 && red < 180 && blue < 180;
  };
  assert.deepEqual([await podShows(1), await podShows(meal.tick + 12)], [true, false]);
});

for (const [game, names] of [["marines", ["rusher", "sniper"]], ["grid", ["forager", "hunter", "mapper", "hunter"]]]) {
  browserTest(`${game}: plays to the end, with its events or without`, async (tools) => {
    const { page } = tools, { log, ticks, eventsFile } = play(tools, game, names);
    for (const rest of ["&unit=1&fog", ""]) {
      await openAt(page, tools.exported(log), 1, rest);
      await page.getByRole("combobox").selectOption("16");
      await page.getByRole("button", { name: /^Play/ }).click();
      await atTick(page, ticks);
      rmSync(eventsFile, { force: true });
    }
  });
}
