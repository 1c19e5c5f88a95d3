// Names can be read, and panels have room, on screens of every size.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fight, idOf, run, writeRound } from "./fixtures.js";
import { atTick, browserTest, legible, openAt } from "./harness.js";

const projector = { width: 1920, height: 1080 }, laptop = { width: 1366, height: 768 }, upright = { width: 390, height: 844 }, sideways = { width: 844, height: 390 };
const team = "Turma de Engenharia da Computação, período noturno, segundo semestre: equipe";
const names = [
  ...["Almeida", "Albuquerque", "Alves", "Alcântara"].map((last) => `Maria Eduarda dos Santos ${last}`), "João Pedro da Silva Santos", "João Pedro da Silva Souza",
  `${team} Alfa`, `${team} Bravo`, "Conceição Aparecida Gonçalves de Araújo", "AC /DC/ rock", "Ana", "Zé", "Luíza",
];

browserTest("a name is whole where there is room, and elsewhere cut once and numbered", async (kit) => {
  const { page } = kit, { record } = run(kit, names.length, { format: "groups", nameOf: (i) => names[i] }), address = kit.exported();
  const { log, ticks } = record.rounds[0], numbered = (name) => `${name} #${record.masters.findIndex((master) => master.name === name) + 1}`;
  let cuts = 0;
  for (const [route, whole] of [
    ["show", ".team header .name"], [`show=${idOf(log)}&card=stage`], [`show=${idOf(log)}`, ".team .name"], [`show=${idOf(log)}&card=result`], ["show=end", ".podium .name"],
    [`round=${idOf(log)}&t=${ticks / 10}`, ".verdict .name"], ["", "[aria-label=Standings] .name"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${route}`);
    await page.locator(whole ?? ".name").first().waitFor();
    if (await page.locator(".show .fuse").count()) await page.getByRole("button", { name: "Wait" }).click();
    for (const viewport of [projector, laptop, upright, sideways]) {
      await page.setViewportSize(viewport);
      const where = `#${route} at ${viewport.width}`, tags = ".name:visible";
      const [read, meant] = [await legible(page, tags), await page.locator(tags).allTextContents()];
      meant.forEach((name, i) => {
        if (read[i] === name || read[i] === numbered(name)) return;
        const [start, number] = read[i].split("…");
        assert.ok(start.length >= 5 && name.startsWith(start) && name + number === numbered(name), `${where}: ${name} reads ${read[i]}`);
        cuts++;
      });
      if (whole) assert.deepEqual((await legible(page, whole)).filter((text) => text.includes("…")), [], where);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where);
    }
  }
  assert.ok(cuts > 0);
  const long = names.filter((name) => name.length > 16), standings = await legible(page, "[aria-label=Standings] .name");
  assert.deepEqual(long.map(numbered).filter((text) => !standings.includes(text)), [], "the standings tell whose each number is");
}, { reducedMotion: "reduce" });

browserTest("the marines of a side go by letters", async (kit) => {
  const { log } = fight(kit, ["marines/sniper", "marines/dodger"], "--game", "marines", "--seed", "1");
  await openAt(kit.page, kit.exported(log), 1);
  assert.deepEqual(await legible(kit.page, ".heading .name"), ["Sniper A", "Sniper B", "Dodger A", "Dodger B"]);
});

browserTest("a phone held sideways has room for the roster and the inspector", async (kit) => {
  const { page } = kit, { record } = run(kit, 5, { nameOf: (i) => names[i] });
  await page.goto(`${kit.exported()}#round=${idOf(record.rounds[0].log)}&t=1&unit=0`);
  await atTick(page, 10);
  for (const viewport of [sideways, { width: 667, height: 375 }]) {
    await page.setViewportSize(viewport);
    for (const part of [".cards", ".inspector", ".stage"]) assert.ok((await page.locator(part).boundingBox()).height > viewport.height / 2, part);
    assert.ok(await page.$eval(".controls", (controls) => controls.scrollWidth <= innerWidth));
  }
});

browserTest("a tournament's statistics fit a projector, with long names for bots and masters", async (kit) => {
  const { page } = kit, { record } = run(kit, 3, { nameOf: (i) => names[i + 6] });
  for (const name of record.rounds.flatMap(({ log }) => [log, log.replace(/txt$/, "events.jsonl")])) {
    const file = path.join(kit.dir, "log", name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(/\bRam\b/g, names[0]));
  }
  await page.goto(kit.exported());
  await page.getByRole("region", { name: "Estatísticas" }).getByText(names[0]).first().waitFor();
  assert.ok(await page.$$eval(".table", (tables) => tables.every((table) => table.scrollWidth <= table.clientWidth)));
}, { viewport: projector, locale: "pt-BR" });

browserTest("a wind-up's arc is clear of the selection ring", async (kit) => {
  const { page } = kit, { log, events } = fight(kit, ["gladiator2/anvil", "gladiator2/cinder"], "--game", "gladiator2", "--seed", "1");
  const { tick, id } = events.find(({ kind, seconds }) => kind === "wind-up" && seconds >= 0.4);
  await page.addInitScript(() => {
    const canvas = CanvasRenderingContext2D.prototype, { ellipse, stroke } = canvas;
    let last;
    window.rings = [];
    canvas.ellipse = function (...values) {
      last = values;
      ellipse.apply(this, values);
    };
    canvas.stroke = function (...values) {
      if (last) window.rings.push({ x: last[0], down: last[3], isArc: last[5] < 0, colour: this.strokeStyle, width: this.lineWidth });
      last = undefined;
      stroke.apply(this, values);
    };
  });
  await openAt(page, kit.exported(log), tick + 1, `&unit=${id}`);
  const rings = await page.evaluate(() => window.rings), arc = rings.findLast(({ isArc }) => isArc);
  const selection = rings.findLast(({ colour, x }) => colour === "#ffffff" && x === arc.x);
  assert.ok(arc.down - arc.width / 2 > selection.down + selection.width);
});

browserTest("neither the statistics' abilities nor a death's causes are cut off", async (kit) => {
  const { page } = kit, causes = ["fireball", "burn", "arrow", "melee", "assassinate"];
  const events = [
    ...["fireball", "teleport", "charge", "block", "assassinate", "ambush"].map((what) => ({ tick: 1, kind: "ability", id: 1, what })),
    ...causes.map((what) => ({ tick: 2, kind: "hit", id: 0, by: 1, what, amount: 20 })),
    { tick: 2, kind: "death", id: 0, by: 1, what: "melee" },
  ];
  writeRound(kit.dir, [names[6], names[7]], 2, (tick) => [{ x: 5, y: 5, hp: tick < 2 ? 100 : 0 }, { x: 6, y: 5 }], events);
  await openAt(page, kit.exported("a.txt"), 2, "&unit=0");
  assert.deepEqual(await legible(page, ".death-report li .quiet"), [causes.join(", ")]);
  await page.keyboard.press("s");
  assert.match((await legible(page, "dialog td:last-child"))[1], /^ambush ×1, .*, teleport ×1$/);
  assert.ok(await page.$eval("dialog .table", (table) => table.scrollWidth <= table.clientWidth));
}, { viewport: projector });
