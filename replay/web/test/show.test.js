import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { idOf, run, studentName } from "./fixtures.js";
import { atTick, browserTest, press } from "./harness.js";

const heading = (page, name) => page.locator(".show h1", { hasText: name }).waitFor();
const playing = (page) => page.locator(".player[data-tick]").waitFor();

/** Presses a key as someone does who has looked at the step first. */
async function pressInTime(page, key) {
  await page.waitForTimeout(650);
  await press(page, key);
}

/** Skips the rest of a round on purpose, and presses "next" until the show goes on. */
async function skip(page) {
  await playing(page);
  await press(page, "End", "Tab", "Enter");
  await page.locator(".verdict strong").waitFor();
  // It looks and presses in one step, or a press could land on a card that has just come up.
  await page.waitForFunction(() => {
    if (location.hash.includes("round=")) dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    return !location.hash.includes("round=");
  });
}

browserTest("the show goes from round to round and spoils nothing", async (kit) => {
  const { page } = kit, { record } = run(kit, 2);
  await page.goto(kit.exported("--show"));
  await page.locator("button:focus", { hasText: "Begin" }).waitFor();
  assert.equal(await page.locator(".podium, .dead, .wins").count(), 0);
  await press(page, "Space");

  let deaths = 0;
  for (const [i, { seats }] of record.rounds.entries()) {
    await heading(page, `Round ${i + 1}`);
    await press(page, "Space");
    await page.locator(".fuse[data-state=held]").waitFor();
    assert.equal(await page.locator(".team .dead").count(), deaths);
    assert.deepEqual(await page.locator(".chosen bdi").allTextContents(), seats.map(({ master, bot }) => record.masters[master].bots[bot].name));
    await pressInTime(page, "ArrowRight");
    await page.getByRole("timer").waitFor();
    await press(page, "Space");
    assert.equal(await page.locator(".marks button").count(), 0);
    assert.equal(await page.getByRole("slider").getAttribute("aria-valuemax"), "60.0");
    assert.equal(await page.locator(".clock small").innerText(), "seconds");
    assert.ok(await page.getByRole("button", { name: "Statistics" }).isDisabled());
    await skip(page);
    deaths += seats.filter((seat) => seat.death_tick).length;
  }
  assert.equal(await page.locator(".finale .step1 bdi").textContent(), record.standings[0].master);
  await press(page, "PageUp");
  await heading(page, `Round ${record.rounds.length}`);
  await page.getByRole("button", { name: "Resume" }).waitFor();
  await pressInTime(page, "ArrowLeft");
  await heading(page, `Round ${record.rounds.length - 1}`);
});

browserTest("no key, pressed late or twice, gives away the final, and it leads on by itself", async (kit) => {
  const { page } = kit, { record } = run(kit, 2), final = record.rounds.at(-1);
  await page.goto(`${kit.exported()}#show=${idOf(final.log)}`);
  await playing(page); // the card starts it
  for (const key of ["PageDown", "n", "Shift+N", "ArrowRight", "Enter", "l", "]", "s", "End", "Enter", "Space"]) await press(page, key, key);
  await page.getByText("The round is not over").waitFor();
  assert.equal(await page.locator(".verdict strong, .podium, dialog[open]").count(), 0);

  await press(page, "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Space"); // "]" has paused it
  await atTick(page, final.ticks);
  await page.locator(".finale").waitFor();
});

browserTest("the show survives a round that does not load, and an address that it does not know", async (kit) => {
  const { page, dir, problems } = kit, { record } = run(kit, 2), log = path.join(dir, "log", record.rounds.at(-1).log);
  renameSync(log, `${log}.away`);
  await page.goto(`${await kit.view()}#show=7`);
  await page.getByRole("button", { name: "Begin" }).waitFor();
  assert.match(await page.getByRole("alert").innerText(), /no part of this show/);

  await page.evaluate((id) => (location.hash = `${location.hash}=${id}`), idOf(log));
  await heading(page, `Round ${record.rounds.length}`);
  await press(page, "n");
  await heading(page, "did not load");
  for (let tries = 0; tries < 2; tries++) {
    await page.$eval(".show", (card) => card.classList.add("tried"));
    await press(page, "n");
    await page.locator(".show:not(.tried)").getByRole("button", { name: "Go on without it" }).waitFor();
  }
  assert.equal(await page.locator(".podium").count(), 0);
  renameSync(`${log}.away`, log);
  await press(page, "n");
  await playing(page);
  assert.ok(problems.splice(0).every((problem) => /status of 500/.test(problem)));
});

browserTest("a cup of forty names every team, each stage, and who goes through", async (kit) => {
  const { page } = kit, { file, record } = run(kit, 40, { format: "groups", nameOf: studentName });
  const address = await kit.view("--show"), names = (masters) => masters.map((master) => record.masters[master].name);
  const fitsTheScreen = async () => assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  await page.goto(address);
  await page.getByRole("button", { name: "Begin" }).waitFor();
  assert.deepEqual(await page.locator(".team header bdi").allTextContents(), record.masters.map(({ name }) => name));
  await fitsTheScreen();
  await press(page, "PageDown");
  await heading(page, "Stage 1");
  assert.deepEqual(await page.locator(".heat bdi").allTextContents(), record.heats.filter(({ stage }) => stage === 1).flatMap(({ masters }) => names(masters)));
  await fitsTheScreen();

  await page.goto(`${address.split("#")[0]}#cup=${idOf(file)}&round=${idOf(record.rounds.findLast(({ heat }) => heat === 0).log)}&show`);
  await skip(page);
  await heading(page, "Who goes through");
  assert.deepEqual(await page.locator(".through bdi").allTextContents(), names(record.heats[0].ranking.slice(0, 2)));
  await pressInTime(page, "PageDown");
  await heading(page, "Heat 2 · Round 1");

  writeFileSync(file, JSON.stringify({ ...record, rounds: record.rounds.slice(0, 1), standings: null }));
  await page.goto("about:blank");
  await page.goto(address);
  assert.equal(await page.locator(".notice code").innerText(), `gladcode run --resume ${path.join("log", path.basename(file))}`);
}, { viewport: { width: 1366, height: 650 } });

browserTest("only a finished heat has qualifiers, and a pause on a verdict holds the show", async (kit) => {
  const { page } = kit, { file, record } = run(kit, 12, { format: "groups" });
  const rounds = record.rounds.filter(({ heat }) => heat === 0), { log, ticks } = rounds.at(-1);
  const heats = record.heats.filter(({ stage }) => stage === 1).map((heat, i) => ({ ...heat, ranking: i === 0 ? heat.ranking : undefined }));
  writeFileSync(file, JSON.stringify({ ...record, heats, rounds, standings: null }));
  const address = kit.exported();
  await page.goto(address);
  await page.locator(".bracket").waitFor();
  const { ranking } = record.heats[0];
  assert.deepEqual(await page.locator(".heat .through bdi").allTextContents(), ranking.slice(0, 2).map((master) => record.masters[master].name));
  assert.equal(await page.locator(".heat .out").count(), ranking.length - 2);

  await page.goto(`${address}#round=${idOf(log)}&show&t=${(ticks - 1) / 10}`);
  await atTick(page, ticks - 1);
  // It pauses a few ticks after the end. That is done in the page, where no delay can come between.
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame), space = () => dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    space();
    while (!document.querySelector(".verdict strong")) await frame();
    const until = (await frame()) + 200;
    while (performance.now() < until) await frame();
    space();
  });
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal(await page.locator(".fuse").getAttribute("data-state"), "out");
  await press(page, "Space");
  await heading(page, "Who goes through");
  // This press was meant for the verdict, which the show has just left by itself.
  await press(page, "PageDown");
  await page.waitForTimeout(1250);
  assert.equal(await page.locator("h1").textContent(), "Who goes through");
  await press(page, "PageDown");
  await heading(page, "To be continued");
});

browserTest("a reload of an unfinished show goes on with the first round unseen, and back passes over no card", async (kit) => {
  const { page } = kit, { file, record } = run(kit, 7, { format: "groups" });
  const heats = record.heats.filter(({ stage }) => stage === 1).map(({ stage, masters }) => ({ stage, masters }));
  writeFileSync(file, JSON.stringify({ ...record, heats, rounds: record.rounds.slice(0, 1), standings: null }));
  const address = await kit.view(file);
  await page.goto(`${address}#show=end`);
  await heading(page, "To be continued");
  writeFileSync(file, JSON.stringify(record));
  await page.reload();
  await heading(page, "Heat 1 · Round 2");

  await page.goto("about:blank");
  await page.goto(`${address}#show=${idOf(record.rounds.find(({ heat }) => heat === 1).log)}`);
  await heading(page, "Heat 2 · Round 1");
  await press(page, "ArrowLeft");
  await heading(page, "Who goes through");
});

browserTest("on every step, a double press, a double click and a held Enter count once", async (kit) => {
  const { page } = kit, { record } = run(kit, 6, { format: "groups" }), address = kit.exported("--show");
  const [first, lastOfHeats, final, last] = [0, record.rounds.findLastIndex(({ heat }) => heat === 1), record.rounds.findIndex(({ heat }) => heat === 2), -1].map((at) => record.rounds.at(at));
  const verdictOf = ({ log, ticks }) => `round=${idOf(log)}&show&t=${ticks / 10}`;
  // The second press is made in the page, where a busy machine cannot make it late.
  const twice = (how) => page.evaluate(async (how) => {
    const once = () => {
      if (how === "click") document.activeElement.click();
      else dispatchEvent(new KeyboardEvent("keydown", { key: how }));
    };
    const before = document.querySelector("main");
    once();
    while (document.querySelector("main") === before) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume, 100));
    once();
  }, how);
  const held = async () => {
    for (let i = 0; i < 12; i++) {
      await page.keyboard.down("Enter");
      await page.waitForTimeout(80);
    }
    await page.keyboard.up("Enter");
  };
  for (const [from, act, wanted] of [
    ["show", () => twice("PageDown"), "Stage 1"],
    ["show", held, "Stage 1"],
    [`show=${idOf(first.log)}&card=stage`, () => twice("click"), "Heat 1 · Round 1"],
    [verdictOf(lastOfHeats), () => twice("ArrowRight"), "Who goes through"],
    [`show=${idOf(lastOfHeats.log)}&card=result`, () => twice("n"), "The final"],
    [`show=${idOf(final.log)}&card=stage`, () => twice("PageDown"), "Final · Round 1"],
    [`show=${idOf(final.log)}`, () => twice("PageUp"), "The final"],
    [verdictOf(last), () => twice("click"), "Hail the champion"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${from}`);
    await page.locator("button:focus").waitFor();
    if (from.startsWith("round")) await page.locator(".verdict strong").waitFor().then(() => page.waitForTimeout(1400));
    await act();
    await page.waitForTimeout(200);
    assert.equal(await page.locator(".show h1").textContent(), wanted, from);
  }
  await page.locator("a:focus", { hasText: "All results" }).waitFor();
});

browserTest("a knockout's dead stay dead from stage to stage, and no heat is called the final", async ({ page, exported }) => {
  const stored = fileURLToPath(new URL("../../../cmd/gladcode/testdata/stored/gladiator2-1", import.meta.url));
  const record = JSON.parse(readFileSync(path.join(stored, readdirSync(stored).find((file) => file.endsWith(".tournament.json"))), "utf8"));
  const last = record.rounds.at(-1), { stage, masters } = record.heats[last.heat];
  const fallen = record.rounds.slice(0, -1).flatMap(({ seats }) => seats).filter((seat) => seat.death_tick && masters.includes(seat.master));
  await page.goto(`${exported(stored)}#show=${idOf(last.log)}`);
  await heading(page, new RegExp(`^Stage ${stage}$`));
  assert.ok(fallen.length > 0);
  assert.equal(await page.locator(".team .dead").count(), fallen.length);
});
