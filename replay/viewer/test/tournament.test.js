import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { atTick, browserTest } from "./harness.js";

const samples = ["ram", "ember", "shade", "hawk", "blink", "bastion", "brute", "jackal", "lancer", "pyre", "viper", "warlock"];
const hostile = "</script><img src=x onerror=alert(1)>";

/** Plays a tournament of so many masters, and returns its record and the record's path. */
function run({ gladcode, sample, dir }, masters, { format = "classic", firstBot } = {}) {
  const lines = [`name = "${hostile}"`, `format = "${format}"`];
  for (let i = 0; i < masters; i++) {
    const bots = [0, 1, 2].map((j) => JSON.stringify(sample(samples[(i * 5 + j) % samples.length])));
    if (i === 0 && firstBot) bots[0] = firstBot;
    lines.push("[[master]]", `name = "${i === 1 ? hostile : `Master ${i}.`}"`, `gladiators = [${bots}]`);
  }
  writeFileSync(path.join(dir, "tournament.toml"), lines.join("\n"));
  const file = path.join(dir, JSON.parse(gladcode("run", "--seed", "1", "--json")).record);
  return { file, record: JSON.parse(readFileSync(file, "utf8")) };
}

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

browserTest("the show goes from round to round and spoils nothing", async (kit) => {
  const { page } = kit, { record } = run(kit, 3);
  await page.goto(kit.exported("--show"));
  await page.getByRole("link", { name: "Begin" }).waitFor();
  assert.equal(await page.locator(".podium, .dead, .wins").count(), 0);
  await page.keyboard.press("Space");

  let deaths = 0;
  for (const [i, { seats, ticks }] of record.rounds.entries()) {
    await page.locator(".show h1", { hasText: `Round ${i + 1}` }).waitFor();
    assert.equal(await page.locator(".team .dead").count(), deaths);
    assert.deepEqual(await page.locator(".chosen bdi").allTextContents(), seats.map(({ master, bot }) => record.masters[master].bots[bot].name));
    if (i > 0) await page.keyboard.press("Space"); // the first round starts by itself
    await page.locator(".player[data-tick]").waitFor();
    await page.keyboard.press("Space");
    assert.equal(await page.locator(".marks button").count(), 0);
    assert.equal(await page.getByRole("slider").getAttribute("aria-valuemax"), "60.0");
    assert.equal(await page.locator(".clock small").innerText(), "seconds");
    assert.ok(await page.getByRole("button", { name: "Statistics" }).isDisabled());

    await page.keyboard.press("End");
    await atTick(page, ticks);
    deaths += seats.filter((seat) => seat.death_tick).length;
    if (i > 0) {
      await page.keyboard.press("n");
    } else {
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Space"); // and leads on by itself
    }
  }
  assert.equal(await page.locator(".finale .step1 bdi").textContent(), record.standings[0].master);
});

browserTest("the show's title names every team of a class, on one screen", async (kit) => {
  const { page } = kit, { record } = run(kit, 40, { format: "groups" });
  await page.goto(kit.exported("--show", "--last", "1"));
  const begin = await page.getByRole("link", { name: "Begin" }).boundingBox();
  assert.ok(begin.y + begin.height <= page.viewportSize().height);
  assert.deepEqual(await page.locator(".team header bdi").allTextContents(), record.masters.map(({ name }) => name));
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
  const { record } = run(kit, 2, { firstBot: `{ file = ${JSON.stringify(kit.sample("ram"))}, sprite = "sheet.png" }` });

  for (const address of [await kit.view(), kit.exported(), await kit.view(path.join("log", record.rounds[0].log))]) {
    await page.goto(`${address}#round=1&t=0.5`);
    await atTick(page, 5);
    assert.ok(await page.$eval(".stage > canvas", (canvas) =>
      new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(0xffff00ff)), address);
  }
});

browserTest("a damaged round names its line, and leaves the others playable", async (kit) => {
  const { page, dir, problems } = kit, { record } = run(kit, 2);
  const log = path.join(dir, "log", record.rounds[0].log);
  writeFileSync(log, readFileSync(log, "utf8").replace("\n0.2|0|", "\n0.2|zero|"));
  const address = await kit.view();
  await page.goto(`${address}#round=1`);
  assert.match(await page.getByRole("alert").innerText(), new RegExp(`${record.rounds[0].log}: line 8: expected an id`));
  assert.match(problems.pop(), /422/);
  await page.goto(`${address}#round=2&t=1`);
  await atTick(page, 10);
});
