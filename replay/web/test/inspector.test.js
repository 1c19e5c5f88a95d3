import assert from "node:assert/strict";
import { writeRound } from "./fixtures.js";
import { atTick, browserTest, picture, press } from "./harness.js";

const laptop = { viewport: { width: 1366, height: 650 } };

/** Ana looks up from the centre. Bia, in front, wounds her; Caio, behind, kills her on tick 20, and later Bia. */
const ambush = (dir, prints = []) => writeRound(dir, ["Ana", "Bia", "Caio"], 60,
  (tick) => [{ x: 12.5, y: 12.5, hp: tick < 20 ? 50 : 0 }, { x: 12.5, y: tick <= 20 ? 6 : 7, hp: tick < 60 ? 50 : 0 }, { x: 12.5, y: 20 }],
  [
    ...prints,
    { tick: 5, kind: "hit", id: 0, by: 1, what: "arrow", amount: 30 },
    { tick: 9, kind: "hit", id: 0, by: 1, what: "melee", amount: 40.5 },
    { tick: 20, kind: "hit", id: 0, by: 2, what: "fireball", amount: 29.5 },
    { tick: 20, kind: "death", id: 0, by: 2, what: "fireball" },
    { tick: 20, kind: "level", id: 2, amount: 2, text: "INT" },
    { tick: 60, kind: "death", id: 1, by: 2, what: "arrow" },
  ].sort((a, b) => a.tick - b.tick));

browserTest("the inspector says who killed, who dealt what, and what was last seen", async ({ page, dir, exported }) => {
  ambush(dir);
  await page.goto(`${exported("a.txt")}#t=4&unit=0`);
  await atTick(page, 40);
  const report = page.locator(".death-report");
  assert.match(await report.textContent(), /Killed by .Caiofireball.*could not see its killer/);
  assert.deepEqual((await report.locator("li").allTextContents()).map((line) => line.slice(1)), ["Biaarrow, melee70.5", "Caiofireball29.5"]);
  assert.match(await page.locator(".feed li").first().textContent(), /Caio killed .Ana/);

  await report.getByRole("button", { name: "Fell at 2.0 s" }).click();
  await atTick(page, 20);
  const clear = await picture(page);
  await report.getByRole("button", { name: "Its last view" }).click();
  const lastView = await picture(page);
  assert.notEqual(lastView, clear);
  await press(page, "Shift+ArrowRight");
  await atTick(page, 30);
  assert.equal(await picture(page), lastView);

  await press(page, "Space");
  await page.locator(".feed .death button").last().click();
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await atTick(page, 20);

  await press(page, "End");
  await page.locator(".verdict").getByRole("button", { name: "Close" }).click();
  assert.equal(await page.locator(".verdict").textContent(), "");
}, laptop);

browserTest("a killer is called unseen only if it surely was, in the last world that its victim saw", async ({ page, dir, exported }) => {
  // The range is 9. Bia is logged at 9.1, which may be 9.0, and steps back as she kills.
  writeRound(dir, ["Ana", "Bia"], 20, (tick) => [{ x: 12.5, y: 12.5, hp: tick < 20 ? 50 : 0 }, { x: 12.5, y: tick < 20 ? 3.4 : 3 }], [{ tick: 20, kind: "death", id: 0, by: 1, what: "arrow" }]);
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.painted.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await page.goto(`${exported("a.txt")}#t=2&unit=0&fog`);
  await atTick(page, 20);
  assert.doesNotMatch(await page.locator(".death-report").textContent(), /could not see/);
  assert.equal(await page.locator(".last-view").textContent(), "Its last view, at 1.9 s");
  assert.ok((await page.evaluate(() => window.painted)).includes("too near the edge to tell"));
}, laptop);

browserTest("the console is in sight, keeps every line, and stays put while it is read", async ({ page, dir, view }) => {
  const lines = (tick) => Array.from({ length: 40 }, (_, i) => `turn ${tick}, line ${i}\n`).join("");
  ambush(dir, Array.from({ length: 20 }, (_, i) => ({ tick: i + 1, kind: "print", id: 0, text: lines(i + 1) })));
  await page.goto(`${await view("a.txt")}#t=1&unit=0`);
  await atTick(page, 10);
  const log = page.getByRole("log"), { y, height } = await log.boundingBox();
  assert.ok(height > 80 && y + height < 650);
  assert.equal(await log.locator("p").last().textContent(), "1.1turn 11, line 39", "a print has its own tick's time, and goes with the world that it was made in");

  const fromEnd = () => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await log.focus();
  await press(page, "Home");
  await page.waitForFunction(() => document.querySelector(".console").scrollTop === 0);
  const top = await log.locator("p").first().textContent();
  await press(page, "ArrowRight");
  await atTick(page, 11);
  assert.ok((await fromEnd()) > 100);
  assert.deepEqual([await log.locator("p").first().textContent(), await log.evaluate((box) => box.scrollTop)], [top, 0]);
  await log.getByRole("button", { name: "Show earlier lines (140)" }).click();
  assert.equal(await log.locator("p").count(), 12 * 40);
}, laptop);

browserTest("the console stays at its end when a death's report or the window takes its room", async ({ page, dir, exported }) => {
  ambush(dir, Array.from({ length: 20 }, (_, i) => ({ tick: i + 1, kind: "print", id: 0, text: `hp=${20 - i}\n`.repeat(5) })));
  await page.goto(`${exported("a.txt")}#t=1&unit=0`);
  await atTick(page, 10);
  const atItsEnd = () => page.waitForFunction(() => {
    const { scrollHeight, scrollTop, clientHeight, textContent } = document.querySelector(".console");
    return textContent.endsWith("hp=1") && scrollHeight - scrollTop - clientHeight < 2;
  });
  await press(page, "]");
  await atItsEnd();
  await page.setViewportSize({ width: 1000, height: 600 });
  await picture(page);
  await atItsEnd();
}, { viewport: { width: 1920, height: 1080 } });

browserTest("on a phone, a tap on a name plate opens the inspector on the screen", async ({ page, dir, exported }) => {
  ambush(dir);
  await page.goto(`${exported("a.txt")}#t=0.1`);
  await atTick(page, 1);
  const stage = page.locator(".stage > canvas");
  // The highest pixel of Bia's colour below the wall's banners is in her name.
  const position = await stage.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixel = new Uint32Array(data.buffer).indexOf(0xff1f6aee);
    return { x: pixel % canvas.width, y: Math.floor(pixel / canvas.width) + 2 };
  });
  await stage.click({ position });
  await page.locator(".inspector header", { hasText: "Bia" }).waitFor();
  assert.ok((await page.getByRole("log").boundingBox()).y < 844 - 40);
  assert.ok((await stage.boundingBox()).y >= -1);
}, { viewport: { width: 390, height: 844 } });
