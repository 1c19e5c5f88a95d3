// gladcode edit, as a student uses it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { atTick, browserTest, press } from "./harness.js";

const laptop = { viewport: { width: 1366, height: 650 } };

/** Turns on ticks 1 to 30, and then walks. It never sees an enemy behind it. */
const WALKER = `int turns = 0;
void setup() { setSTR(10); setAGI(5); }
void loop() {
    if (getMyHp() > 9999) block();
    if (turns++ < 30)
        turn(12);
    else
        moveForward();
}
`;

async function edit({ page, start, dir }, name, source, ...args) {
  const file = path.join(dir, name);
  if (source !== undefined) writeFileSync(file, source);
  const rival = source === undefined ? "" : "#rival=ladder/1-post.wasm"; // it leaves a given source in peace
  await page.goto(await start("edit", name, ...args, "--no-open", "--quiet") + rival);
  return file;
}

const roundShown = (page, count) => page.locator(`.arena[data-rounds="${count}"] .player[data-tick]`).waitFor();
const row = (page, line) => page.locator(".row").nth(line - 1);
const clickNumber = (page, line) => row(page, line).click({ position: { x: 10, y: 8 } });
const stepsAt = (page, tick) => page.locator(`.stepper[data-tick="${tick}"]`).waitFor();
const text = (page) => page.inputValue(".editor textarea");

async function save(page, source) {
  await page.fill(".editor textarea", source);
  await press(page, "Control+s");
}

browserTest("a student goes from an empty folder to a win over the third rung", async (context) => {
  const { page, dir } = context;
  const file = await edit(context, "mine.c");
  await roundShown(page, 1);
  await page.locator(".roster").getByText("Archer").waitFor();
  const third = page.locator(".rung").nth(2);
  await third.waitFor();
  assert.doesNotMatch(await third.getAttribute("class"), /beaten/);

  await third.click();
  await roundShown(page, 2);
  await press(page, "End");
  assert.doesNotMatch(await page.locator(".verdict strong").innerText(), /mine/);

  const tutorial = readFileSync(new URL("../../../docs/tutorial.md", import.meta.url), "utf8");
  const better = [...tutorial.matchAll(/```c file=mine\.c\n([^]*?)```/g)].at(-1)[1];
  await save(page, better);
  await roundShown(page, 3);
  await page.locator(".rung:nth-of-type(3).beaten .gain").waitFor();
  await page.locator(".chart").focus();
  await press(page, "End");
  assert.match(await page.locator(".verdict strong").innerText(), /Spartacus/);
  assert.equal(readFileSync(file, "utf8"), better);
  assert.deepEqual(readdirSync(dir), ["mine.c"]);
}, laptop);

browserTest("a line leads to its calls, which step both ways with their variables", async (context) => {
  const { page } = context;
  await edit(context, "mine.c", WALKER);
  await roundShown(page, 1);
  await page.locator(".row.lit").waitFor();
  assert.deepEqual(await page.locator(".api.never").allInnerTexts(), ["block"]);

  await press(page, "Space", "Home");
  await clickNumber(page, 8);
  await stepsAt(page, 30);
  assert.deepEqual(await page.locator(".calls code").allInnerTexts(), ["getMyHp() = 300", "moveForward()"]);
  assert.equal(await row(page, 4).getAttribute("data-says"), "getMyHp() = 300");
  assert.match(await row(page, 8).getAttribute("class"), /lit/);
  assert.equal(await page.locator(".variables dd").innerText(), "31");

  await press(page, "F8", "F8");
  await stepsAt(page, 29);
  await atTick(page, 29);
  assert.equal(await page.locator(".calls [aria-current=true] code").innerText(), "turn(12)");
  assert.equal(await page.locator(".variables dd").innerText(), "30");
  await press(page, "F9");
  await stepsAt(page, 30);
  assert.match(await row(page, 4).getAttribute("class"), /lit/);
}, laptop);

browserTest("a save keeps the moment, and a failed build keeps the round", async (context) => {
  const { page } = context;
  const file = await edit(context, "mine.c", WALKER);
  await roundShown(page, 1);
  await press(page, "Space", "Home", "1");
  await clickNumber(page, 8);
  await stepsAt(page, 30);

  writeFileSync(file, WALKER.replace("< 30", "< 60"));
  await roundShown(page, 2);
  await stepsAt(page, 30);
  assert.match(await text(page), /< 60/);
  assert.equal(await page.locator(".calls code").last().innerText(), "turn(12)");
  await page.locator(".inspector").waitFor();

  await save(page, `// two\n// lines\n${WALKER.replace("block();", "block()")}`);
  await page.locator(".findings .error").first().waitFor();
  assert.match(await row(page, 6).getAttribute("class"), /error/);
  assert.match(await row(page, 8).getAttribute("class"), /lit/);
  await atTick(page, 30);
}, laptop);

browserTest("an edit in one place never silently replaces one in the other", async (context) => {
  const { page } = context;
  const file = await edit(context, "mine.c", WALKER);
  await roundShown(page, 1);
  const [mine, theirs] = [`${WALKER}// mine\n`, `${WALKER}// theirs\n`];
  await page.fill(".editor textarea", mine);
  writeFileSync(file, theirs);
  await page.locator(".banner").waitFor();
  assert.equal(await text(page), mine);

  await page.getByRole("button", { name: "Take that version" }).click();
  assert.equal(await text(page), theirs);
  await page.focus(".editor textarea");
  await press(page, "Control+z");
  assert.equal(await text(page), mine);

  writeFileSync(file, `${theirs}// again\n`);
  await page.getByRole("button", { name: "Save mine over it" }).click();
  await page.getByRole("button", { name: "Saved" }).waitFor();
  assert.equal(readFileSync(file, "utf8"), mine);
}, laptop);

browserTest("a page whose server was away says so, and then plays what it missed", async (context) => {
  const { page } = context;
  const file = await edit(context, "mine.c", WALKER);
  await page.locator(".rung").first().waitFor();
  await page.evaluate(() => ([window.realFetch, window.fetch] = [window.fetch, () => Promise.reject(new TypeError("no network"))]));
  await page.getByRole("button", { name: "New seed" }).click();
  await save(page, `${WALKER}// more\n`);
  await page.locator(".source > .notice").getByText("does not answer").waitFor();

  await page.evaluate(() => void (window.fetch = window.realFetch));
  await roundShown(page, 2);
  assert.equal(await page.locator(".findings .error").count(), 0);
  await page.getByRole("button", { name: "Save and fight" }).click();
  await roundShown(page, 3);
  assert.equal(readFileSync(file, "utf8"), `${WALKER}// more\n`);
}, laptop);

browserTest("the editor indents, completes and explains, and a crash opens on its line", async (context) => {
  const { page } = context;
  await edit(context, "dragão.py", "def setup():\n    setSTR(10)\n");
  await page.focus(".editor textarea");
  await press(page, "Control+End");
  await page.keyboard.type("def loop():\nif getMyHp() > 0:\nmovet");
  assert.match(await page.locator(".help").innerText(), /moveTo\(/);
  await page.keyboard.type("\n(1, 1)\n");
  await press(page, "Backspace");
  await page.keyboard.type("print('<b>', 1 // 0)");
  assert.match(await text(page), /\ndef loop\(\):\n {4}if getMyHp\(\) > 0:\n {8}moveTo\(1, 1\)\n {4}print\('<b>', 1 \/\/ 0\)$/);

  await press(page, "Control+s");
  await page.locator(".calls .crash [aria-current=true]").waitFor();
  assert.match(await row(page, 6).getAttribute("class"), /error.*lit/);
  assert.equal(await page.locator(".row b").count(), 0);
}, laptop);

browserTest("the workbench speaks Portuguese to a Brazilian browser", async (context) => {
  const { page } = context;
  await edit(context, "meu.c", WALKER, "--game", "gladiator");
  await roundShown(page, 1);
  await page.getByRole("button", { name: "Salvo" }).waitFor();
  await page.locator(".rung").first().waitFor();

  await page.fill(".editor textarea", "");
  await page.keyboard.type("getMyH");
  await page.getByText("Retorna os seus pontos de vida.").waitFor();

  await save(page, WALKER.replace("moveForward", "moveFoward"));
  await page.getByText("não existe a função moveFoward — a mais parecida é moveForward").waitFor();
  await save(page, WALKER.replace("block()", "block(); charge()"));
  await page.getByText("charge: não há alvo travado, então a chamada não fez nada").waitFor();
  await save(page, WALKER.replace("setAGI(5)", "setAGI(5 / turns)"));
  await page.getByText("ao iniciar, o programa dividiu por zero").waitFor();
}, { ...laptop, locale: "pt-BR" });
