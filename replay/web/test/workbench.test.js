// gladcode edit, as a student uses it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { edit, laptop, paste, roundShown, row, save, text, WALKER } from "./desk.js";
import { atTick, browserTest, press } from "./harness.js";

const clickNumber = (page, line) => page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).last().click();
const stepsAt = (page, tick) => page.locator(`.stepper[data-tick="${tick}"]`).waitFor();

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
  await page.locator(".cm-line.lit").waitFor();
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

browserTest("nine rivals leave the top bar one row high", async (context) => {
  const { page, sample } = context;
  await edit(context, "mine.c", undefined, ...Array(9).fill(sample("ram")));
  await roundShown(page, 1);
  assert.ok((await page.locator(".bar-top").boundingBox()).height < 2 * (await page.locator(".save").boundingBox()).height);
  await page.getByText("9 rivals").click();
  await page.getByRole("combobox", { name: "Rival", exact: true }).last().selectOption("");
  await page.getByText("8 rivals").waitFor();
}, laptop);

browserTest("the workbench speaks Portuguese to a Brazilian browser", async (context) => {
  const { page } = context;
  await edit(context, "meu.c", WALKER, "--game", "gladiator");
  await roundShown(page, 1);
  await page.getByRole("button", { name: "Salvo" }).waitFor();
  await page.locator(".rung").first().waitFor();

  await paste(page, " ");
  await page.keyboard.type("getMyHp");
  await page.getByText("Retorna os seus pontos de vida.").waitFor();

  await save(page, WALKER.replace("moveForward", "moveFoward"));
  await page.getByText("não existe a função moveFoward — a mais parecida é moveForward").waitFor();
  await save(page, WALKER.replace("block()", "block(); charge()"));
  await page.getByText("charge: não há alvo travado, então a chamada não fez nada").waitFor();
  await save(page, WALKER.replace("setAGI(5)", "setAGI(5 / turns)"));
  await page.getByText("ao iniciar, o programa dividiu por zero").waitFor();
}, { ...laptop, locale: "pt-BR" });
