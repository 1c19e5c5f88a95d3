// Typing in the workbench, key by key.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { button, edit, laptop, paste, roundShown, row, save, text, WALKER } from "./desk.js";
import { browserTest, press } from "./harness.js";

const programsOf = (tutorial, name) =>
  [...readFileSync(new URL(`../../../docs/${tutorial}`, import.meta.url), "utf8").matchAll(/```\w+ file=(\S+)\n([^]*?)```/g)]
    .filter((block) => path.extname(block[1]) === path.extname(name)).map((block) => block[2]);

/** Types as a student copies from a sheet: never an indent, but in Python a Backspace for each block that ends. */
async function copy(page, program, endsBlocksByHand) {
  let depth = 0;
  for (const line of program.trimEnd().split("\n")) {
    const wanted = line.search(/\S|$/) / 4;
    for (; endsBlocksByHand && depth > wanted; depth--) await press(page, "Backspace");
    await page.keyboard.type(line.trim());
    // A student is slower than a test: the list of offers is open by the time of Enter.
    if (/= \w+$/.test(line)) await page.locator(".cm-tooltip-autocomplete").waitFor();
    await press(page, "Enter");
    if (line.endsWith(":")) depth++;
  }
  for (; endsBlocksByHand && depth > 0; depth--) await press(page, "Backspace");
}

for (const name of ["mine.c", "mine.py"]) {
  browserTest(`both tutorials, typed key by key into ${name}, give their programs`, async (context) => {
    const { page } = context, file = await edit(context, name);
    const programs = new Set([...programsOf("tutorial.md", name), ...programsOf("tutorial.pt-BR.md", name)]);
    assert.ok(programs.size >= 3);
    await roundShown(page, 1);
    await press(page, "Space"); // a playing round would only slow the test
    for (const program of programs) {
      await page.focus(".cm-content");
      await press(page, "Control+a", "Delete");
      await copy(page, program, name === "mine.py");
      await press(page, "Control+s");
      await button(page, "Saved").waitFor();
      assert.equal(readFileSync(file, "utf8"), program);
    }
  }, laptop);
}

browserTest("completion offers the student's names and the API's, explains, and waits to be asked", async (context) => {
  const { page } = context, offers = page.locator(".cm-completionLabel");
  await edit(context, "dragão.py", "direção = 1\ndef setup():\n    setSTR(10)\n");
  await page.focus(".cm-content");
  await press(page, "Control+End");
  await page.keyboard.type("def loop():\nif getMyHp() > 0:  # then:\nmovet");
  await page.locator(".help").getByText("moveTo(").waitFor();
  await press(page, "Tab");
  await page.keyboard.type("(direç");
  await offers.getByText("direção").waitFor();
  await press(page, "ArrowDown", "Enter");
  await page.keyboard.type(", 1");
  assert.match(await page.locator(".help").innerText(), /moveTo\(/);
  await page.keyboard.type(")\n");
  await press(page, "Backspace");
  await page.keyboard.type("print('<b>', 1 // 0)");
  assert.match(await text(page), /\ndef loop\(\):\n {4}if getMyHp\(\) > 0: {2}# then:\n {8}moveTo\(direção, 1\)\n {4}print\('<b>', 1 \/\/ 0\)$/);

  await press(page, "Control+s");
  await page.locator(".calls .crash [aria-current=true]").waitFor();
  assert.match(await row(page, 7).getAttribute("class"), /error.*lit/);
  assert.equal(await page.locator(".cm-line b").count(), 0);

  await press(page, "Enter", "Control+Space");
  await offers.getByText("attackMelee").waitFor();
  await button(page, "API").click();
  await page.keyboard.type("closeenemy");
  assert.match(await page.locator(".entries li:visible").first().innerText(), /^def getCloseEnemy\(/);
}, laptop);

browserTest("new lines are indented as the program's own are", async (context) => {
  const { page } = context;
  await edit(context, "mine.py");
  for (const unit of ["  ", "\t"]) {
    await paste(page, `def loop():\n${unit}turn(1)`);
    await page.keyboard.type("\nif getMyHp():\nblock()");
    assert.equal(await text(page), `def loop():\n${unit}turn(1)\n${unit}if getMyHp():\n${unit}${unit}block()`);
  }
}, laptop);

browserTest("a line is indented after a colon that the machine had no time to parse", async (context) => {
  const { page } = context;
  await edit(context, "mine.py");
  await paste(page, "def loop():\n    while getMyHp()");
  await page.evaluate(() => {
    const { now } = Date;
    let late = 0;
    Date.now = () => now() + (late += 100);
    addEventListener("keydown", ({ key }) => key === "Enter" && (Date.now = now), true);
  });
  await page.keyboard.type(":\nturn(1)");
  assert.equal(await text(page), "def loop():\n    while getMyHp():\n        turn(1)");
}, laptop);

browserTest("in C, what is typed on an empty line is indented", async (context) => {
  const { page } = context;
  await edit(context, "mine.c");
  await paste(page, "void loop() {\n\n}");
  await press(page, "ArrowUp", "Home");
  await page.keyboard.type("turn(1);");
  assert.equal(await text(page), "void loop() {\n    turn(1);\n}");
}, laptop);

browserTest("findings are underlined, and words are replaced and undone whole", async (context) => {
  const { page } = context;
  await edit(context, "mine.c", WALKER);
  await save(page, WALKER.replace("turn(12)", "turn(angel)"));
  assert.equal(await page.locator(".underlined.error").first().innerText(), "angel");

  await press(page, "Control+f");
  await page.keyboard.type("angel");
  await page.getByRole("textbox", { name: "Replace" }).pressSequentially("12");
  await button(page, "replace all").click();
  assert.equal(await text(page), WALKER);
  await page.focus(".cm-content");
  await press(page, "Control+End");
  await page.keyboard.type("// a few words");
  await press(page, "Control+z");
  assert.ok((await text(page)).length < WALKER.length + "// a few".length);
}, laptop);

for (const [name, call] of [["mine.go", "MoveTo"], ["mine.rs", "move_to"], ["mine.ts", "moveTo"]]) {
  browserTest(`the editor knows the API's names in ${name}`, async (context) => {
    await edit(context, name);
    await context.page.locator(".api").getByText(call).first().waitFor();
  }, laptop);
}

browserTest("without the editor's packages, a text area saves, fights and lists findings and calls", async ({ page, dir, launch, binary }) => {
  // This machine's npm cannot reach its registry.
  writeFileSync(path.join(dir, "npm"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const { output } = await launch(binary, ["edit", "mine.c", "--no-open", "--quiet"], { GLADCODE_LIBRARIES: dir, PATH: dir + path.delimiter + process.env.PATH });
  await page.goto(`${output}#rival=ladder/1-post.wasm`);
  await page.getByText("gladcode setup").waitFor();
  await roundShown(page, 1);
  await page.fill("textarea", WALKER.replace("block();", "block()"));
  await press(page, "Control+s");
  await page.locator(".findings .error button").first().click();
  assert.match(await page.$eval("textarea", (area) => area.value.slice(area.selectionStart, area.selectionEnd)), /^ +if .*block\(\)$/);
  await page.fill("textarea", WALKER);
  await press(page, "Control+s");
  await roundShown(page, 2);
  await press(page, "F9");
  await page.locator(".calls code").first().waitFor();
  assert.equal(readFileSync(path.join(dir, "mine.c"), "utf8"), WALKER);
}, laptop);
