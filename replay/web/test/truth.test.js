import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fight, idOf, run, writeRound } from "./fixtures.js";
import { atTick, browserTest, inspected, openAt, picture, press } from "./harness.js";

browserTest("the banner gives the game's verdict, and its reason", async (kit) => {
  const { page } = kit;
  const grid = fight(kit, ["grid/forager", "grid/mapper"], "--game", "grid", "--rule", "turn_limit=60", "--seed", "19");
  for (const address of [await kit.view(grid.log), kit.exported(grid.log)]) {
    await openAt(page, address, grid.ticks);
    assert.match(await page.locator(".verdict").textContent(), new RegExp(`Victory.${grid.standings[0].name}.*best score: \\d+ against \\d+`));
  }
  rmSync(grid.eventsFile);
  await openAt(page, kit.exported(grid.log), grid.ticks, "&unit=0");
  assert.match(await page.locator(".verdict").textContent(), /^No winner is knownThe log ends at 6\.0 s/);
  assert.equal((await inspected(page))["Last scan"], "unknown");
  assert.equal(await page.getByRole("switch", { name: "See only" }).count(), 0);

  const marines = fight(kit, ["marines/dodger", "marines/dodger"], "--game", "marines", "--rule", "time_limit_seconds=2", "--seed", "1");
  await openAt(page, kit.exported(marines.log), 20);
  assert.match(await page.locator(".verdict").textContent(), /^A draw.*Time ran out at 2\.0 s/);
});

browserTest("namesakes in a fight are told apart as in the terminal", async (kit) => {
  const { page } = kit, { log, ticks, words } = fight(kit, ["ram", "ram"], "--seed", "1");
  await openAt(page, kit.exported(log), ticks);
  assert.deepEqual((await page.locator(".card .badge bdi").allTextContents()).sort(), ["Ram", "Ram (2)"]);
  assert.ok(words.startsWith(`${await page.locator(".verdict strong bdi").textContent()} w`), words);
});

browserTest("the wall closes, and the feed tells of it and of who is spared", async ({ page, dir, exported }) => {
  writeRound(dir, ["Ana", "Bia"], 40, (tick) => [{ x: 12, y: 12.5 }, { x: 13, y: 12.5, hp: tick < 40 ? 9 : 0 }], [
    { tick: 11, kind: "ring", id: -1, amount: 2, seconds: 1, at: [12.5, 12.5] },
    { tick: 30, kind: "sudden-death", id: -1, amount: 10 },
    { tick: 30, kind: "spared", id: 0, amount: 91 },
    { tick: 40, kind: "death", id: 1, what: "sudden death" },
  ]);
  const address = exported("a.txt");
  const lightOfSand = async (tick) => {
    await openAt(page, address, tick);
    await press(page, "c");
    await picture(page);
    return page.$eval(".stage > canvas", (canvas) => canvas.getContext("2d").getImageData(canvas.width / 2, 0.8 * canvas.height, 1, 1).data[0]);
  };
  const [before, halfWay, closed] = [await lightOfSand(10), await lightOfSand(14), await lightOfSand(29)];
  assert.ok(halfWay === before && closed < 0.6 * before, `${before}, ${halfWay}, ${closed}`);
  await press(page, "End");
  await atTick(page, 40);
  assert.match(await page.locator(".feed").textContent(), /Bia fellsudden death.*Ana is spared.*91\.0.*Sudden death begins.*1\.1 The wall starts/);
});

browserTest("the feed and the card tell when no AP returns to the invisible, but not in a round of version 2", async ({ page, dir, exported }) => {
  const wall = { tick: 11, kind: "ring", id: -1, amount: 2, seconds: 1, at: [12.5, 12.5] };
  const units = () => [{ x: 12, y: 12.5, invisible: 3 }, { x: 13, y: 12.5 }];
  const cardsThatTell = () => page.locator(".card", { hasText: "no AP returns" }).locator(".badge bdi").allTextContents();
  writeRound(dir, ["Ana", "Bia"], 20, units, [wall, { tick: 11, kind: "invisible-ap-stops", id: -1 }]);
  const address = exported("a.txt");
  await openAt(page, address, 10);
  assert.deepEqual(await cardsThatTell(), []);
  await openAt(page, address, 11);
  assert.deepEqual(await cardsThatTell(), ["Ana"]);
  assert.match(await page.locator(".feed").textContent(), /no AP returns to an invisible gladiator/);

  writeRound(dir, ["Ana", "Bia"], 20, units, [wall]);
  await page.goto("about:blank");
  await openAt(page, exported("a.txt"), 11);
  assert.deepEqual(await cardsThatTell(), []);
  assert.doesNotMatch(await page.locator(".feed").textContent(), /no AP/);
});

browserTest("an address keeps its round when more are played, and a bare one opens the newest", async (kit) => {
  const { page } = kit, first = run(kit, 2), address = await kit.view();
  await page.goto(address);
  await page.getByRole("link", { name: "Round 1" }).click();
  await page.locator(".player[data-tick]").waitFor();
  await press(page, "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
  const { ticks, log } = first.record.rounds[0], link = `#cup=${idOf(first.file)}&round=${idOf(log)}&t=${(ticks / 10).toFixed(1)}`;
  await page.waitForFunction((link) => location.hash === link, link);

  run(kit, 3, { seed: "2" });
  const single = fight(kit, ["hawk", "pyre"], "--seed", "1");
  await page.reload();
  await atTick(page, ticks);
  assert.equal(await page.locator(".card").count(), 2);

  await page.goto("about:blank");
  await page.goto(address);
  await page.locator(".card", { hasText: "Pyre" }).waitFor();
  assert.ok(page.url().includes(`#round=${idOf(single.log)}`));
  await page.locator("a.up").click();
  await page.getByRole("link", { name: /Hawk\s*Pyre/ }).waitFor();
  assert.deepEqual(await page.getByRole("region", { name: "Tournaments" }).locator(".others").evaluateAll((lines) => lines.map((line) => line.children.length)), [3, 2]);
});

browserTest("a team that never played has no place, and a lost old log stops no export", async (kit) => {
  const { page, dir } = kit, { file, record } = run(kit, 2);
  record.masters.push({ name: "Absent", bots: null, invalid: "nothing was handed in" });
  record.standings.push({ place: 3, master: "Absent", index: 2, wins: 0, damage: 0, note: "no valid gladiator" });
  writeFileSync(file, JSON.stringify(record));
  rmSync(path.join(dir, "log", record.rounds[0].log));
  await page.goto(kit.exported("--last", "1"));
  await page.getByText("This file has no totals").waitFor();
  assert.equal(await page.locator(".podium li").count(), 2);
  assert.deepEqual(await page.locator("[aria-label=Standings] td:first-child").allTextContents(), ["1", "2", "-"]);
});

browserTest("a tournament's log that is cut short names no winner", async (kit) => {
  const { page } = kit, { record } = run(kit, 2), log = path.join(kit.dir, "log", record.rounds[0].log);
  writeFileSync(log, readFileSync(log, "utf8").split("1.1|0|")[0]);
  await openAt(page, await kit.view(), 10, `&cup=${idOf(readdirSync(path.dirname(log)).find((name) => name.endsWith(".tournament.json")))}&round=${idOf(log)}`);
  assert.match(await page.locator(".verdict").textContent(), /^No winner is known/);
});

browserTest("a death by one's own doing says so, and grid has energy for hp", async (kit) => {
  const { page } = kit;
  writeRound(kit.dir, ["Ana", "Bia"], 5, (tick) => [{ x: 5, y: 5, hp: tick < 5 ? 3 : 0 }, { x: 20, y: 20 }], [{ tick: 5, kind: "death", id: 0, what: "burn" }]);
  await openAt(page, kit.exported("a.txt"), 5, "&unit=0");
  assert.match(await page.locator(".feed").textContent(), /Ana died of its own fire/);
  assert.match(await page.locator(".death-report").innerText(), /Died of its own fire\s+burn/);

  const grid = fight(kit, ["grid/forager", "grid/mapper"], "--game", "grid", "--rule", "start_energy=9", "--seed", "1");
  await openAt(page, kit.exported(grid.log), grid.ticks);
  assert.match(await page.locator(".feed").textContent(), /ran out of energy/);
  assert.match(await page.locator(".verdict").textContent(), /with \d+ energy/);
});

browserTest("the feed tells what each potion gave", async (kit) => {
  const { page } = kit, { log, eventsFile, events } = fight(kit, ["gladiator2/anvil", "gladiator2/cinder"], "--game", "gladiator2", "--seed", "1");
  const drunk = [
    { tick: 3, kind: "potion", id: 0, what: "pot-hp-2", amount: 44 },
    { tick: 3, kind: "upgrade", id: 0, text: "AGI", amount: 1 },
    { tick: 4, kind: "potion", id: 1, what: "pot-high-1", amount: 1 },
    { tick: 4, kind: "upgrade", id: 1, text: "STR", amount: 1 },
  ];
  writeFileSync(eventsFile, [events[0], ...drunk, ...events.slice(1)].map((event) => JSON.stringify(event) + "\n").join(""));
  await openAt(page, kit.exported(log), 5);
  assert.match(await page.locator(".feed").textContent(), /Cinder drinks pot-high-1: \+1 STR.*Anvil drinks pot-hp-2: \+44 HP/);
});

browserTest("the second edition shows its gas, wind-ups and experience", async (kit) => {
  const { page } = kit;
  const { log, ticks, events } = fight(kit, ["anvil", "cinder", "kestrel", "magpie"].map((name) => `gladiator2/${name}`), "--game", "gladiator2", "--rule", "gas_start_seconds=2", "--rule", "gas_speed=1", "--seed", "1");
  const windUp = events.find(({ kind, seconds }) => kind === "wind-up" && seconds > 0);
  await openAt(page, kit.exported(log), windUp.tick, `&unit=${windUp.id}`);
  const fields = await inspected(page);
  assert.equal(fields["Winding up"], `${windUp.what}, in ${windUp.seconds.toFixed(1)} s`);
  assert.match(fields.Experience, /^\d+ of \d+$/);
  await press(page, "ArrowUp", "ArrowUp", "ArrowUp", "Space");
  await atTick(page, ticks);
  assert.match(await page.locator(".feed").textContent(), /2\.1 The gas starts to close in/);
});

browserTest("a Brazilian browser gets every text in Portuguese, and can switch", async (kit) => {
  const { page } = kit, { file, record } = run(kit, 6, { format: "groups", nameOf: (i) => `Q${i}` }), [address, round] = [kit.exported(), idOf(record.rounds[0].log)];
  const texts = () => page.evaluate(() => [...document.querySelectorAll("#app *")].flatMap((element) =>
    [...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data), element.title, element.ariaLabel]).filter((text) => /[a-z]{3}/i.test(text?.replace("tick", "") ?? "")));
  const names = record.masters.flatMap(({ bots }) => bots.map(({ name }) => name)).join(), same = ["Console", "Final", "III", "setup", record.config.name];
  for (const [route, ready] of [["", "[class=figures] >> nth=1"], ["&show", ".show"], [`&round=${round}&t=9999&unit=0`, ".verdict strong"], ["&show=end", ".finale"]]) {
    const [portuguese, english] = [[], []];
    for (const [query, found] of [["", portuguese], ["?lang=en", english]]) {
      await page.goto("about:blank");
      await page.goto(`${address}${query}#cup=${idOf(file)}${route}`);
      await page.locator(ready).waitFor();
      found.push(...(await texts()));
    }
    assert.deepEqual(portuguese.filter((text) => english.includes(text) && !names.includes(text) && !same.includes(text)), [], route);
  }
  await page.getByRole("button", { name: "Português" }).click();
  await page.getByRole("heading", { name: "Salve o campeão" }).waitFor();
}, { locale: "pt-BR" });

browserTest("there is no sound until it is chosen", async (kit) => {
  const { page } = kit, { log } = fight(kit, ["ram", "ember"], "--seed", "1");
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.tones = 0;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await openAt(page, kit.exported(log), 1);
  const playThrough = async () => {
    await press(page, "Home");
    await atTick(page, 1); // or the last verdict would pass for this one
    await press(page, "Space");
    await page.locator(".verdict strong").waitFor();
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    return page.evaluate(() => window.tones);
  };
  await page.getByLabel("Speed", { exact: true }).selectOption("16");
  assert.equal(await playThrough(), 0);
  await press(page, "m");
  assert.ok((await playThrough()) > 5);
});
