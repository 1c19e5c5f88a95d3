// The course: from an empty folder through every drill.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { laptop, paste, pasteAtCaret, save, text } from "./desk.js";
import { browserTest } from "./harness.js";

const SOLUTIONS = path.join(import.meta.dirname, "../../../tournament/classroom/course/testdata");
const solutionOf = (file) => readFileSync(path.join(SOLUTIONS, file), "utf8");
const link = (page, name) => page.getByRole("link", { name });
const notYet = (page) => page.locator(".passes:not(.passed)").waitFor();

browserTest("the course leads from an empty folder through all its drills", async ({ page, dir, start }) => {
  await page.goto(await start("edit", "--no-open", "--quiet"));
  await link(page, /^C Ready on this computer/).click();
  await link(page, "Start in C").click();
  const files = readdirSync(SOLUTIONS).filter((file) => file.endsWith(".c")).sort();
  for (const file of files) {
    await page.getByRole("heading", { name: file }).waitFor();
    await notYet(page);
    assert.equal(await link(page, "Next ▶").count(), 0);
    assert.equal(await page.locator(".task > pre").count(), 1);
    assert.match(await page.textContent(".task > pre"), /;/, "the example is C's");
    await save(page, solutionOf(file));
    await link(page, "Next ▶").click();
  }
  await page.getByText("You have finished the course!").waitFor();
  assert.equal(await page.locator(".steps .done").count(), 12);
  for (const file of files) assert.equal(readFileSync(path.join(dir, file), "utf8"), solutionOf(file));
}, laptop);

browserTest("a starter is in the learner's language, and a program that is there is kept", async ({ page, dir, start }) => {
  writeFileSync(path.join(dir, "02-questions.py"), "# meu\n");
  await page.goto(`${await start("edit", "--no-open", "--quiet")}?lang=pt`);
  await link(page, "Continuar: 1. Chamadas").click();
  assert.match(await text(page), /# Digite as suas linhas no lugar de pass/);
  assert.match(await page.textContent(".task > pre"), /^turn\(10\) +# o que vem/);
  await link(page, "◀ Curso").click();
  await link(page, /^2\. Perguntas/).click();
  assert.equal(await text(page), "# meu\n");
}, laptop);

browserTest("a beginner's slips are told with their mends", async ({ page, start }) => {
  await page.goto(`${await start("edit", "--no-open", "--quiet")}drill/python/09-arrays/`);
  await notYet(page);
  await save(page, "def setup(): pass\ndef loop():\n    moveForward\n    xs = [1]\n    moveTo(xs(0), 3)\n");
  await page.locator(".findings .warning").getByText("add brackets, as in moveForward()").waitFor();
  await page.locator(".findings .error").getByText("with square brackets").waitFor();
}, laptop);

browserTest("an example is pasted at the caret's depth, and the task folds away", async ({ page, start }) => {
  await page.goto(`${await start("edit", "--no-open", "--quiet")}drill/python/04-if/`);
  const example = await page.textContent(".task > pre");
  for (const [pasted, expected] of [[example, /\n {4}if .*\n {8}turn.*\n {4}else:\n {8}turn\(-5\)$/], ["turn(1)\nown = 1", /\n {4}turn\(1\)\nown = 1$/]]) {
    await paste(page, "def loop():\n    ");
    await pasteAtCaret(page, pasted);
    assert.match(await text(page), expected);
  }
  const height = async () => (await page.locator(".cm-editor").boundingBox()).height, before = await height();
  await page.locator(".task h2 button").click();
  assert.ok(await height() > before + 100);
  await page.locator(".task h2 button").click();
  assert.equal(await height(), before);
}, laptop);
