import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hostile, idOf, run } from "./fixtures.js";
import { atTick, browserTest } from "./harness.js";

browserTest("the tournament page has the podium, the survivors and the rounds", async (kit) => {
  const { page } = kit, { record } = run(kit, 4);
  await page.goto(await kit.view());
  await page.locator(".podium").waitFor();
  assert.deepEqual(await page.locator(".podium bdi").allTextContents(), record.standings.slice(0, 3).map(({ master }) => master));
  const deaths = record.rounds.flatMap(({ seats }) => seats).filter((seat) => seat.death_tick).length;
  assert.equal(await page.locator(".team .dead").count(), deaths);
  assert.equal(await page.locator(".team .ready").count(), 12 - deaths);
  assert.equal(await page.locator(".rounds li").count(), record.rounds.length);
  await page.getByRole("region", { name: "Statistics" }).getByRole("cell", { name: hostile }).first().waitFor();
  assert.equal(await page.locator("img").count(), 0);

  await page.getByRole("link", { name: "Round 2" }).click();
  await page.getByText(`of ${(record.rounds[1].ticks / 10).toFixed(1)} s`).waitFor();
  await page.getByRole("link", { name: "Next round" }).click();
  await page.getByRole("heading", { name: "Round 3" }).waitFor();
});

browserTest("a round robin lists its bots with no state", async ({ page, gladcode, view }) => {
  gladcode("init", "--game", "marines");
  gladcode("run", "--seed", "1");
  await page.goto(await view());
  await page.locator(".podium").waitFor();
  assert.deepEqual(await page.locator(".team li").allTextContents(), ["Dodger", "Rusher", "Sniper"]);
});

browserTest("groups have a bracket, finished or not", async (kit) => {
  const { page } = kit, { file, record } = run(kit, 12, { format: "groups" });
  await page.goto(kit.exported("--last", "2"));
  await page.locator(".bracket").waitFor();
  const names = (masters) => masters.map((master) => record.masters[master].name);
  const shown = () => page.$$eval(".heat", (heats) => heats.map((heat) => [...heat.querySelectorAll("bdi")].map((name) => name.textContent)));
  assert.deepEqual(await shown(), record.heats.map(({ ranking }) => names(ranking)));
  assert.equal(await page.locator(".heat .through").count(), 2 * (record.heats.length - 1) + 1);
  assert.equal(await page.getByRole("link", { name: /, round \d/ }).count(), 2);
  await page.getByRole("searchbox").fill(record.standings[0].master.toUpperCase());
  assert.equal(await page.locator(".heat").count(), record.heats.at(-1).stage);
  await page.getByRole("link", { name: /Final, round/ }).last().click();
  await page.getByRole("heading", { name: /^Final · Round/ }).waitFor();

  const heats = record.heats.filter(({ stage }) => stage === 1).map(({ stage, masters }) => ({ stage, masters }));
  writeFileSync(file, JSON.stringify({ ...record, heats, rounds: record.rounds.slice(0, 1), standings: null }));
  await page.goto(await kit.view(file));
  await page.getByText("This tournament is not over").waitFor();
  assert.deepEqual(await shown(), heats.map(({ masters }) => names(masters)));
  assert.equal(await page.locator(".podium, .through").count(), 0);
});

browserTest("a sprite sheet is drawn in place of the figure", async (kit) => {
  const { page, dir } = kit;
  const sheet = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 13 * 64, height: 21 * 64 });
    const ctx = canvas.getContext("2d");
    ctx.fillStyle = "#ff00ff";
    ctx.fillRect(0, 8 * 64, canvas.width, 4 * 64); // the walk
    return canvas.toDataURL().split(",")[1];
  });
  writeFileSync(path.join(dir, "sheet.png"), sheet, "base64");
  const { file, record } = run(kit, 2, { firstBot: `{ file = ${JSON.stringify(kit.sample("ram"))}, sprite = "sheet.png" }` });

  for (const address of [await kit.view(file), kit.exported(), await kit.view(path.join("log", record.rounds[0].log))]) {
    await page.goto(`${address}#round=${idOf(record.rounds[0].log)}&t=0.5`);
    await atTick(page, 5);
    assert.ok(await page.$eval(".stage > canvas", (canvas) =>
      new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(0xffff00ff)), address);
  }
});

browserTest("a damaged round names its line, and leaves the others playable", async (kit) => {
  const { page, dir, problems } = kit, { file, record } = run(kit, 2);
  const log = path.join(dir, "log", record.rounds[0].log);
  writeFileSync(log, readFileSync(log, "utf8").replace("\n0.2|0|", "\n0.2|zero|"));
  const address = await kit.view(file);
  await page.goto(`${address}#round=${idOf(log)}`);
  assert.match(await page.getByRole("alert").innerText(), new RegExp(`${record.rounds[0].log}: line 8: expected an id`));
  assert.ok(problems.splice(0).every((problem) => /status of 500/.test(problem)));
  await page.goto(`${address}#round=${idOf(record.rounds[1].log)}&t=1`);
  await atTick(page, 10);
});
