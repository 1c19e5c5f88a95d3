import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { studentName } from "./fixtures.js";
import { browserTest, legible } from "./harness.js";

const phone = { viewport: { width: 390, height: 844 }, locale: "pt-BR" };

browserTest("a league's report shows its intervals on a phone, in either language", async ({ page, gladcode, sample, dir }) => {
  gladcode("league", sample("ram"), sample("hawk"), "--matches", "100", "--seed", "1", "--html", "league.html");
  await page.goto(pathToFileURL(path.join(dir, "league.html")).href);
  await page.getByText("2 robôs, 100 partidas de 2, semente 1").waitFor();
  for (const part of ["td .narrow", "td.plot rect"]) {
    const box = await page.locator(part).first().boundingBox();
    assert.ok(box.width > 0 && box.x + box.width <= 390, part);
  }
  assert.ok(!(await page.content()).includes(path.dirname(sample("ram"))));
  await page.getByRole("button", { name: "English" }).click();
  await page.getByText("2 bots, 100 matches of 2, seed 1").waitFor();
}, phone);

browserTest("a ladder's report words each part of a problem in Portuguese, but no name and nothing of the compiler's", async ({ page, gladcode, dir }) => {
  const sources = {
    "typo.c": "void setup() {}\nvoid loop() { moveFoward(); }",
    "syntax.c": "void setup() {}\nvoid loop() { turn(1) }",
    "early.c": "int n;\nvoid setup() { setSTR(7 / n); }\nvoid loop() {}",
    "late.c": "int n;\nvoid setup() {}\nvoid loop() { turn(90 / n++); }",
  };
  for (const [name, source] of Object.entries(sources)) writeFileSync(path.join(dir, name), source);
  gladcode("ladder", ...Object.keys(sources), "--matches", "2", "--html", "marks.html");
  await page.goto(pathToFileURL(path.join(dir, "marks.html")).href);
  assert.deepEqual((await page.locator(".problem").allInnerTexts()).sort(), [
    "early.c:2: ao iniciar, o programa dividiu por zero",
    "late.c: foi desclassificado em 16 de 16 partidas: dividiu por zero",
    "syntax.c:2:22: expected ';' after expression: termine o comando com ponto e vírgula (;)",
    "typo.c:2:15: não existe a função moveFoward: a mais parecida é moveForward",
  ]);
}, phone);

browserTest("a ladder's report fits a phone", async ({ page, gladcode, sample, dir }) => {
  gladcode("ladder", sample("ram"), sample("ram"), "--matches", "2", "--html", "marks.html");
  await page.goto(pathToFileURL(path.join(dir, "marks.html")).href);
  await page.getByText("ram.wasm: é glads/ram.wasm, sem mudanças").first().waitFor();
  assert.ok(await page.locator(".table").evaluate((table) => table.scrollWidth <= table.clientWidth));
}, phone);

browserTest("alike programs open side by side, with their shared lines marked", async ({ page, gladcode, dir }) => {
  const source = (n) => `// <img src=x> ${n}
float a, b;
void setup() {}
void loop() {
  a = getMyX() * ${n} + getMyY() / 2 - b;
  b = getMyHp() * a - getMyAp() * getMySpeed();
  if (a > b && getMyHeading() < 90 + a) turn(a - b);
  b = a * a - getMySTR() * getMyAGI() / getMyINT();
}
`;
  for (const n of [3, 4]) writeFileSync(path.join(dir, `bot${n}.c`), source(n));
  gladcode("ladder", "bot3.c", "bot4.c", "--matches", "1", "--html", "marks.html");
  await page.goto(pathToFileURL(path.join(dir, "marks.html")).href);
  await page.locator(".copies summary").click();
  const [left, right] = [page.locator(".copies ol").first(), page.locator(".copies ol").last()];
  assert.equal(await left.locator("li").first().innerText(), "// <img src=x> 3");
  assert.deepEqual(await right.locator("mark").allTextContents(), source(4).split("\n").slice(4, 8));
  assert.equal((await left.boundingBox()).y, (await right.boundingBox()).y);
});

browserTest("a report quotes no program, and gives a problem the whole row", async ({ page, gladcode, sample, dir }) => {
  writeFileSync(path.join(dir, "broken.c"), "void setup() {}\nvoid loop() { turn(1) /* my secret tactic */ }");
  mkdirSync(path.join(dir, "teams"));
  for (const file of [sample("ram"), sample("hawk"), path.join(dir, "broken.c")]) copyFileSync(file, path.join(dir, "teams", path.basename(file)));
  for (const command of ["league", "ladder"]) {
    gladcode(command, "teams", "--matches", "2", "--html", "report.html");
    await page.goto(pathToFileURL(path.join(dir, "report.html")).href);
    await page.getByText("expected ';'").waitFor();
    assert.doesNotMatch(await page.content(), /secret tactic/);
  }
  const [problem, table] = await Promise.all([".trouble", "table"].map((part) => page.locator(part).boundingBox()));
  assert.ok(problem.width > 0.9 * table.width);
});

browserTest("reports show long names whole, number their columns, and say what the figures are", async ({ page, gladcode, sample, dir }) => {
  const names = [studentName(0), studentName(8), studentName(16), "AC /DC/ rock/roll"];
  const masters = ["ram", "hawk", "ember", "shade"].map((bot, i) => `[[master]]\nname = "${names[i]}"\ngladiators = [${JSON.stringify(sample(bot))}]\n`);
  writeFileSync(path.join(dir, "tournament.toml"), masters.join(""));
  const open = (file) => page.goto(pathToFileURL(path.join(dir, file)).href);
  gladcode("league", "tournament.toml", "--matches", "60", "--seed", "1", "--html", "league.html");
  await open("league.html");
  assert.deepEqual((await legible(page, "tr:has(.plot) th.words small")).sort(), names.toSorted());
  assert.deepEqual(await legible(page, ".matrix th[scope=col]"), ["1", "2", "3", "4"]);
  assert.equal(new Set(await legible(page, ".matrix bdi")).size, 4);

  gladcode("league", path.dirname(sample("ram")), "--matches", "24", "--seed", "1", "--html", "samples.html");
  await open("samples.html");
  assert.equal(await page.getByText("Left out").count(), 0);

  const rivals = names.slice(0, 3).map((name) => `${name}.wasm`);
  for (const rival of rivals) copyFileSync(sample("ram"), path.join(dir, rival));
  gladcode("ladder", "tournament.toml", "--matches", "2", "--html", "marks.html", "--against", ...rivals);
  await open("marks.html");
  await page.getByText("are wins, out of 2. Blue and underlined means beaten").waitFor();
  assert.equal(await page.locator(".rungs li:visible").count(), 3);
  assert.ok(await page.locator(".table").evaluate((table) => table.scrollWidth <= table.clientWidth));
}, { viewport: phone.viewport });
