// Nothing that is typed in the workbench is lost.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { button, edit, laptop, paste, roundShown, save, text, WALKER } from "./desk.js";
import { browserTest, press } from "./harness.js";

const [MINE, THEIRS] = [`${WALKER}// mine\n`, `${WALKER}// theirs\n`];
const changes = (page, within) => page.locator(`${within} pre :is(del, ins)`).allInnerTexts();

browserTest("an edit in one place never silently replaces one in the other", async (context) => {
  const { page } = context;
  const file = await edit(context, "mine.c", WALKER);
  await roundShown(page, 1);
  await paste(page, MINE);
  writeFileSync(file, THEIRS);
  await page.locator(".banner").waitFor();
  assert.equal(await text(page), MINE);
  assert.deepEqual(await changes(page, ".banner"), ["// mine", "// theirs"]);

  await button(page, "Take that version").click();
  assert.equal(await text(page), THEIRS);
  await page.focus(".cm-content");
  await press(page, "Control+z");
  assert.equal(await text(page), MINE);
  await press(page, "Control+y");
  assert.equal(await text(page), THEIRS);
  await press(page, "Control+z");

  writeFileSync(file, `${THEIRS}// again\n`);
  await button(page, "Save mine over it").click();
  await button(page, "Saved").waitFor();
  assert.equal(readFileSync(file, "utf8"), MINE);
}, laptop);

browserTest("a stale editor's save over the page's is told, and any version can be restored", async (context) => {
  const { page } = context;
  const file = await edit(context, "mine.c", WALKER);
  await save(page, MINE);
  await button(page, "Saved").waitFor();
  writeFileSync(file, THEIRS);
  await page.getByText("has replaced what you saved here").waitFor();
  assert.deepEqual(await changes(page, ".banner"), ["// mine", "// theirs"]);
  await button(page, "Bring mine back").click();
  await page.locator(".banner").waitFor({ state: "hidden" });
  assert.equal(readFileSync(file, "utf8"), MINE);

  await paste(page, "// not saved\n");
  await button(page, "Versions").click();
  await page.locator(".versions ins").getByText("// theirs").waitFor();
  await button(page, "Restore this version").click();
  assert.equal(await text(page), THEIRS);
  await button(page, "Save and fight").click();
  await button(page, "Saved").waitFor();
  await button(page, "Versions").click();
  await page.locator(".versions ins").getByText("// not saved").waitFor();
}, laptop);

browserTest("unsaved typing outlasts a reload, a change of language and a restart", async ({ page, dir, launch, binary, problems }) => {
  writeFileSync(path.join(dir, "mine.c"), WALKER);
  const command = ["edit", "mine.c", "--no-open", "--quiet"], first = await launch(binary, command);
  const type = async (words) => {
    await page.focus(".cm-content");
    await press(page, "Control+End");
    await page.keyboard.type(words);
  };
  await page.goto(first.output);
  await type("// one");
  await page.reload();
  assert.equal(await text(page), `${WALKER}// one`);
  await type(" two");
  await button(page, "Português").click();
  await button(page, "Salvar e lutar").waitFor();
  assert.equal(await text(page), `${WALKER}// one two`);

  await first.stop();
  await page.locator(".source > .notice").getByText("não responde").waitFor();
  await type(" three");
  assert.equal((await launch(binary, command)).output, first.output);
  await page.locator(".source > .notice").waitFor({ state: "hidden" });
  await page.reload();
  assert.equal(await text(page), `${WALKER}// one two three`);
  assert.equal(readFileSync(path.join(dir, "mine.c"), "utf8"), WALKER);
  problems.splice(0, Infinity, ...problems.filter((problem) => !/net::ERR_/.test(problem))); // those of the time without a server
}, laptop);

browserTest("a save from elsewhere under a dialog is no conflict, and a deleted file is not saved", async (context) => {
  const { page } = context;
  const file = await edit(context, "mine.c", WALKER);
  await roundShown(page, 1);
  await page.getByRole("button", { name: "Statistics" }).click();
  await page.locator("dialog").waitFor();
  writeFileSync(file, THEIRS);
  await roundShown(page, 2);
  assert.equal(await text(page), THEIRS);
  assert.ok(await page.locator(".banner").isHidden());

  rmSync(file);
  await page.getByText("has been deleted").waitFor({ timeout: 15_000 }); // a watch that sees nothing takes 25 s
  await page.reload();
  await button(page, "Save and fight").click();
  await button(page, "Saved").waitFor();
  assert.equal(readFileSync(file, "utf8"), THEIRS);
}, laptop);
