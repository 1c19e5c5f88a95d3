import assert from "node:assert/strict";
import { idOf, run, studentName } from "./fixtures.js";
import { atTick, browserTest, legible, picture, press } from "./harness.js";

browserTest("each of forty students finds their own, on a projector and on a laptop", async (kit) => {
  const { page } = kit, { file, record } = run(kit, 40, { nameOf: studentName }), { log, seats } = record.rounds[0];
  const tick = seats.map((seat) => seat.death_tick).filter(Boolean).sort((a, b) => a - b)[24];
  const living = seats.filter((seat) => !seat.death_tick || seat.death_tick > tick).map(({ master }) => record.masters[master].name);
  await page.goto(`${await kit.view()}#cup=${idOf(file)}&round=${idOf(log)}&t=${tick / 10}`);
  await atTick(page, tick);
  await page.getByRole("heading", { name: `${living.length} of 40 alive` }).waitFor();
  assert.deepEqual((await page.locator(".card .badge bdi").allTextContents()).slice(0, living.length).sort(), living.toSorted());
  for (const viewport of [{ width: 1920, height: 1080 }, { width: 1366, height: 768 }, { width: 1366, height: 650 }]) {
    await page.setViewportSize(viewport);
    await picture(page);
    assert.ok(await page.$eval(".cards", (cards) => cards.scrollHeight <= cards.clientHeight), `all forty show at ${viewport.width}`);
    assert.equal(new Set(await legible(page, ".card .badge bdi")).size, 40);
  }

  await press(page, "/");
  await page.keyboard.type("nobody");
  await page.getByText("Nobody here has that name.").waitFor();
  await press(page, "Escape");

  const wanted = living.find((name) => /[^\x20-\x7e]/.test(name)), wide = await picture(page);
  await press(page, "/");
  await page.keyboard.type(wanted.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
  await press(page, "Enter");
  assert.equal(await page.locator(".inspector header small").textContent(), wanted);
  assert.ok(await page.getByRole("switch", { name: "Follow" }).isChecked());
  assert.notEqual(await picture(page), wide);
  await press(page, "ArrowRight");
  await atTick(page, tick + 1);
});
