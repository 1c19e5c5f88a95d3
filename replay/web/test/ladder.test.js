// The workbench's strip of wins, as files change on disk.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { browserTest } from "./harness.js";

const MAIN = '#include "tactics.h"\nvoid setup() { setSTR(5); setAGI(10); }\nvoid loop() { act(); }\n';
const SHOOTS = "void act() { float x, y; if (getCloseEnemy(&x, &y)) attackRanged(x, y); else turn(50); }\n";

browserTest("the ladder follows an imported file, and shows no wins for a source that does not build", async ({ page, start, dir }) => {
  const write = (name, text) => writeFileSync(path.join(dir, name), text);
  write("tactics.h", "void act() {}\n");
  write("mine.c", MAIN);
  await page.goto(await start("edit", "mine.c", "--no-open", "--quiet"));
  const post = page.locator(".rung").first();
  await post.getByText("not yet").waitFor();

  write("tactics.h", SHOOTS);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await post.getByText("beaten").waitFor();

  write("mine.c", `${MAIN}oops`);
  await page.getByText("The ladder needs a program that builds and starts.").waitFor();
  assert.equal(await page.locator(".rung").count(), 0);

  write("mine.c", MAIN);
  await post.getByText("beaten").waitFor();
  const [word, rung] = await Promise.all([post.getByText("beaten"), post].map((part) => part.boundingBox()));
  assert.ok(word.y >= rung.y && word.y + word.height <= rung.y + rung.height && word.x >= rung.x, "the word is in its rung");
}, { viewport: { width: 1366, height: 650 } });

browserTest("the legends are offered once every rung is beaten", async ({ page, start, dir }) => {
  const copy = (name) => writeFileSync(path.join(dir, "mine.c"), readFileSync(new URL(`../../../glads/gladiator2/${name}`, import.meta.url)));
  copy("ladder/src/7-charger.c");
  await page.goto(await start("edit", "mine.c", "--no-open", "--quiet"));
  await page.locator(".rung").last().getByText("not yet").waitFor();
  const rival = page.getByRole("combobox", { name: "Rival", exact: true });
  const listed = rival.locator('optgroup[label="Legends"] option'), offered = page.locator(".legends button");
  assert.deepEqual([await listed.count(), await offered.count()], [0, 0]);

  copy("legends/src/jouster.c");
  await page.getByText("You have beaten the ladder.").waitFor();
  assert.deepEqual([await page.locator(".rung.beaten").count(), await listed.count(), await offered.count()], [8, 4, 4]);
  await offered.getByText("matador").click();
  await page.locator(".arena").getByText("Matador").first().waitFor();

  await page.reload();
  assert.equal(await rival.inputValue(), "gladiator2/legends/matador.wasm", "a chosen legend outlasts a reload");
  await offered.first().waitFor();
});
