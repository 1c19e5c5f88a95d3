// The workbench's strip of wins, as files change on disk.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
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
