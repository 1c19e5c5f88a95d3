// What the workbench says of a C program's lines and values, and when it says that it does not know.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { edit, laptop, roundShown, row, save } from "./desk.js";
import { browserTest, press } from "./harness.js";

const SHARING = `int total, weights[4] = {5, 2, 0, 1};
void setup() { setSTR(10); setAGI(5); }
int share(int whole, int parts) {
    return whole / parts;
}
void loop() {
    moveForward();
    for (int i = 0; i < 4; i++) total += share(10, weights[i]);
    turn(total);
}
`;

browserTest("a crash shows its true line, locals and globals, or says why it cannot", async (context) => {
  const { page } = context;
  await edit(context, "mine.c", SHARING);
  await page.locator(".calls .crash").waitFor();
  assert.match(await row(page, 4).getAttribute("class"), /lit/);
  assert.deepEqual(await page.locator(".variables > *").allInnerTexts(),
    ["whole (in share)", "10", "parts (in share)", "0", "i (in loop)", "2", "total", "7", "weights", "{5, 2, 0, 1}"]);
}, laptop);

browserTest("no values are shown if the build for debugging plays another round", async (context) => {
  const { page } = context;
  await edit(context, "mine.c", SHARING);
  await roundShown(page, 1);
  await save(page, "int zero;\nvoid setup() {}\nvoid loop() {\n    int unused = 1 / zero;\n    turn(5);\n}\n");
  await roundShown(page, 2);
  await page.locator(".stepper[data-tick] .calls code").getByText("turn(5)").last().waitFor();
  assert.match(await page.locator(".variables").innerText(), /^No values are shown/);
  assert.equal(await page.locator(".variables dd").count(), 0);
}, laptop);

browserTest("the calls of a changed header are not shown against the old round, and coming back plays the new one", async (context) => {
  const { page, dir, problems } = context, header = path.join(dir, "own.h");
  writeFileSync(header, "#define BY 5\n");
  await edit(context, "mine.c", '#include "own.h"\nvoid setup() {}\nvoid loop() { turn(BY); }\n');
  await roundShown(page, 1);
  writeFileSync(header, "#define BY 6\n");
  await press(page, "F9");
  await page.locator(".calls").getByText("A file of this round has changed").waitFor();
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await roundShown(page, 2);
  await page.locator(".calls code").getByText("turn(6)").waitFor();
  problems.splice(0, Infinity, ...problems.filter((problem) => !/status of 409/.test(problem))); // Chromium logs the refusal
}, laptop);

browserTest("the ladder follows an imported file, and shows no wins for a save that does not build", async (context) => {
  const { page, dir } = context, module = path.join(dir, "own.py"), beaten = page.locator(".rung.beaten");
  writeFileSync(module, "def act(): turn(5)\n");
  await edit(context, "mine.py", "import own\ndef setup(): setSTR(10)\ndef loop(): own.act()\n");
  await page.locator(".rung").first().waitFor();
  assert.equal(await beaten.count(), 0);
  writeFileSync(module, "def act():\n    enemy = getCloseEnemy()\n    attackRanged(*enemy) if enemy else turn(50)\n");
  await press(page, "Control+s");
  await beaten.first().waitFor();
  await save(page, "def loop(:\n");
  await page.getByText("The ladder needs a program that builds").waitFor();
  assert.equal(await beaten.count(), 0);
}, laptop);

browserTest("a Python while's condition has its own line, and too many senses are owned up to", async (context) => {
  const { page } = context;
  await edit(context, "mine.py", "def setup(): pass\ndef loop():\n    while getCloseEnemy()[0] > 1:\n        charge()\n");
  await page.locator(".calls .crash").waitFor();
  assert.match(await row(page, 3).getAttribute("class"), /error.*lit/);
  await save(page, "def setup(): pass\ndef loop():\n    for i in range(100): getDist(i, 1)\n    turn(5)\n");
  await page.getByText("calls that never ran are not dimmed").waitFor();
}, laptop);
