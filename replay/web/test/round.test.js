import assert from "node:assert/strict";
import { rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fight, idOf, row } from "./fixtures.js";
import { atTick, browserTest, inspected, picture } from "./harness.js";

const fiveWay = (kit, ...flags) => fight(kit, ["ram", "ember", "shade", "hawk", "blink"], "--seed", "2", ...flags);
const tickOf = async (page) => Number(await page.locator(".player").getAttribute("data-tick"));

browserTest("a round plays, pauses, steps and seeks", async (kit) => {
  const { page } = kit, { log, ticks, standings } = fiveWay(kit);
  await page.goto(await kit.view(log));
  await page.waitForFunction(() => document.querySelector(".player")?.dataset.tick >= 4);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  const paused = await tickOf(page), still = await picture(page);
  await page.keyboard.press("ArrowRight");
  await atTick(page, paused + 1);
  assert.notEqual(await picture(page), still);

  const chart = page.getByRole("slider"), { width, height } = await chart.boundingBox();
  await chart.click({ position: { x: width / 2, y: height / 2 } });
  await page.waitForFunction((middle) => Math.abs(document.querySelector(".player").dataset.tick - middle) <= 2, ticks / 2);
  const last = standings.at(-1);
  await page.getByRole("button", { name: `${last.name} dies at` }).click();
  await atTick(page, last.death_tick);
  assert.equal(await page.locator(".feed .death").count(), 1);
  assert.match(await page.locator(".feed .death").innerText(), new RegExp(`killed[^]*${last.name}`));

  await page.keyboard.press("Home");
  for (let tick = 1; tick < paused; tick++) await page.getByRole("button", { name: "One tick forward" }).click();
  await atTick(page, paused);
  assert.equal(await picture(page), still, "a tick looks the same however it is reached");
  assert.equal(await page.locator(".feed .death").count(), 0);

  await page.getByLabel("Speed", { exact: true }).selectOption("16");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator(".verdict", { hasText: standings[0].name }).waitFor();
  assert.equal(await tickOf(page), ticks);
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
});

browserTest("an export plays offline, and its inspector and figures match the files", async (kit) => {
  const { page } = kit, { log, rows, events } = fiveWay(kit);
  const address = kit.exported(log);
  assert.ok(statSync(fileURLToPath(address)).size < 500_000);
  await page.goto(`${address}#t=12.3`);
  await atTick(page, 123);
  await page.locator(".card", { hasText: "Ember" }).click();
  await page.locator(".inspector").waitFor();

  const f = rows.find(([time, id]) => time === "12.3" && id === "1"), shown = await inspected(page);
  const fuel = events.findLast(({ kind, id, tick }) => kind === "fuel" && id === 1 && tick <= 123);
  for (const [label, start] of Object.entries({
    Time: f[0], Id: f[1], Level: f[2], Attributes: `STR ${f[3]}, AGI ${f[4]}, INT ${f[5]}`, Speed: f[6], "Attack speed": f[7], "Cast speed": f[8],
    Position: `x ${f[9]}, y ${f[10]}`, Heading: f[11], "Still to wait": f[12], "Hit points": `${f[13]} of ${f[14]}`, "Ability points": `${f[15]} of ${f[16]}`,
    "Fuel this tick": (fuel.used[123 - fuel.tick] ?? 0).toLocaleString("en"),
  })) assert.ok(shown[label].startsWith(start), `${label} is ${shown[label]}, not ${start}`);
  assert.ok(shown.Action.endsWith(`(${f[18]})`));

  await page.keyboard.press("v");
  await page.getByRole("button", { name: "Copy a link to this moment" }).click();
  assert.equal(new URL(page.url()).hash, `#round=${idOf(log)}&t=12.3&unit=1&fog`);
  const before = await picture(page);
  await page.reload();
  await atTick(page, 123);
  assert.equal(await picture(page), before);

  await page.keyboard.press("s");
  const table = await page.$$eval("dialog tr", (lines) => lines.map((line) => [...line.cells].map((cell) => cell.textContent)));
  assert.deepEqual(table, kit.gladcode("stats", log, "--quiet").trim().split("\n").map((line) => line.trim().split(/ {2,}/)));
});

browserTest("every tick draws, through sudden death, with and without events", async (kit) => {
  const { page } = kit, { log, ticks, eventsFile } = fiveWay(kit, "--rule", "sudden_death_seconds=6", "--rule", "sudden_death_damage=60");
  const address = await kit.view(log);
  for (const feed of [/Sudden death/, /fell/]) {
    await page.goto("about:blank");
    await page.goto(`${address}#t=0&unit=2`);
    await atTick(page, 1);
    await page.evaluate(async (ticks) => {
      for (let tick = 1; tick < ticks; tick++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        await new Promise(requestAnimationFrame);
      }
    }, ticks);
    await atTick(page, ticks);
    assert.match(await page.locator(".feed").innerText(), feed);
    rmSync(eventsFile, { force: true });
  }
  assert.equal((await inspected(page))["Fuel this tick"], "unknown");
}, { viewport: { width: 800, height: 450 } });

browserTest("a click selects, and the switch shows only what is seen", async ({ page, dir, view }) => {
  // Gladiator 0 looks up from the centre. On each tick gladiator 1 is somewhere else.
  const others = [{ x: 2, y: 2 }, { x: 12.5, y: 3.3 }, { x: 17, y: 8 }, { x: 12.5, y: 6, invisible: 1 }, { x: 12.5, y: 3.7 }, { x: 15, y: 7 }];
  const log = others.map((other, i) => row(`0.${i + 1}`, 0, { x: 12.5, y: 12.5 }) + row(`0.${i + 1}`, 1, other)).join("");
  writeFileSync(path.join(dir, "still.txt"), log);
  await page.goto(`${await view("still.txt")}#t=0.1`);
  await atTick(page, 1);
  await page.keyboard.press("c");
  await picture(page);
  const stage = page.locator(".stage > canvas"), { width, height } = await stage.boundingBox();
  await stage.click({ position: { x: width / 2, y: height / 2 } });
  await page.locator(".inspector").waitFor();
  assert.equal((await inspected(page)).Id, "0");

  await page.getByRole("switch", { name: "See only" }).check();
  const seen = [];
  for (let tick = 2; tick <= others.length; tick++) {
    await page.keyboard.press("ArrowRight");
    await atTick(page, tick);
    seen.push(await stage.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, i) => i % 4 === 0 && red === 0xee && data[i + 1] === 0x6a); // the second master's colour
    }));
  }
  assert.deepEqual(seen, [false, false, false, true, true]);
});

browserTest("jumbled, repeated and cut-off rows play as far as they go", async ({ page, dir, view }) => {
  const at = (x) => ({ x, y: 5 });
  const log = row("0.3", 0, at(3)) + row("0.1", 0, at(1)) + row("0.1", 1, at(9)) + row("0.2", 0, at(7)) + row("0.2", 0, at(2)) + "0.4|0|1|5";
  writeFileSync(path.join(dir, "cut.txt"), log.replaceAll("\n", "\r\n"));
  await page.goto(`${await view("cut.txt")}#t=0&unit=0`);
  for (const tick of [1, 2, 3]) {
    await atTick(page, tick);
    assert.equal((await inspected(page)).Position, `x ${tick}.0, y 5.0`);
    await page.keyboard.press("ArrowRight");
  }
  assert.match(await page.locator(".notice").innerText(), /cut\.txt is cut off after 0\.3 s/);
  assert.match(await page.locator(".verdict").innerText(), /^No winner is known\s+The log ends at 0\.3 s/);
});

browserTest("names and prints stay text", async ({ page, dir, view, exported }) => {
  const name = "</script><img src=x onerror=alert(1)>";
  const seats = [{ name, master: name }, { name: "=1+1" }];
  const rows = ["0.1", "0.2"].map((time, i) => row(time, 0, { x: 5, y: 5 }) + row(time, 1, { x: 6, y: 5, hp: i ? 0 : 9 }));
  writeFileSync(path.join(dir, "a.txt"), `#SETUP\n2\n${name}|5|5|\n=1+1|6|5|\n#BEGIN SIMULATION\n${rows.join("")}`);
  writeFileSync(path.join(dir, "a.events.jsonl"), [
    { kind: "round", format: 1, game: "gladiator", seats },
    { tick: 0, kind: "print", id: 0, text: `${name}\nready\n` },
    { tick: 2, kind: "print", id: 0, text: "later" },
    { tick: 2, kind: "death", id: 1, by: 0, what: name, text: name },
    { tick: 2, kind: "end", id: -1 },
  ].map((event) => JSON.stringify(event) + "\n").join(""));

  for (const address of [await view("a.txt"), exported("a.txt")]) {
    await page.goto(`${address}#t=0.1&unit=0`);
    await atTick(page, 1);
    assert.deepEqual(await page.locator(".console bdi").allTextContents(), [name, "ready", "later"]);
    await page.keyboard.press("End");
    await page.keyboard.press("s");
    await atTick(page, 2);
    for (const part of [".roster", ".inspector", ".feed", ".verdict", "dialog"]) assert.ok((await page.locator(part).textContent()).includes(name), part);
    assert.equal(await page.locator("img").count(), 0);
  }
});

browserTest("a phone gets a sharp arena and no sideways scrolling", async (kit) => {
  const { page } = kit;
  await page.goto(`${kit.exported(fiveWay(kit).log)}#t=9&unit=0`);
  await atTick(page, 90);
  const [canvas, whole, shown] = await page.evaluate(() => [document.querySelector(".stage > canvas").width, document.documentElement.scrollWidth, document.documentElement.clientWidth]);
  assert.deepEqual([canvas, whole], [3 * shown, shown]);
}, { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 });
