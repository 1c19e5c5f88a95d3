// The editor of blocks. The harness fails each of these on a breach of the page's policy, which the console reports.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { b, blocks, build, call, change, define, drag, fight, finger, get, print, python, set, settled } from "./blocks.js";
import { button, edit, laptop, roundShown, text } from "./desk.js";
import { browserTest, inFirefox } from "./harness.js";

const read = (file) => readFileSync(file, "utf8");

async function open(tools, ...args) {
  const file = await edit(tools, "mine.py", undefined, "--blocks", ...args);
  await blocks(tools.page, "loop").waitFor();
  await roundShown(tools.page, 1);
  return file;
}

/** Returns what the command shows of a fight against the first rung, with the program's prints. */
const printsOf = ({ gladcode, sample }, ladder = "ladder") => gladcode("fight", "mine.py", sample(`${ladder}/1-post`), "--seed", "1");

browserTest("a program that is dragged together beats the second rung, and the browser asks only our server", async (tools) => {
  const { page, gladcode } = tools, origins = new Set();
  page.on("request", (request) => request.url().startsWith("data:") || origins.add(new URL(request.url()).origin));
  await open(tools);
  await drag(page, "Logic", "controls_if", blocks(page, "loop"), "DO", { nth: 1 });
  await page.getByText("A block has an empty socket. Put a block in it.").waitFor();
  await drag(page, "Senses: enemies", "get_getCloseEnemy", blocks(page, "controls_if"), "IF0");
  await drag(page, "Movement", "do_turn", blocks(page, "controls_if"), "ELSE");
  await drag(page, "Attacks", "do_attackRanged", blocks(page, "controls_if"), "DO0");
  for (const axis of ["x", "y"]) await drag(page, "Senses: enemies", `found_${axis}`, blocks(page, "do_attackRanged"), axis);
  for (const [type, points] of [["do_setSTR", "5"], ["do_setAGI", "10"], ["do_setINT", "0"]]) {
    await blocks(page, type).locator("> .math_number .blocklyField").click();
    await page.keyboard.type(`${points}\n`);
  }
  await settled(page);
  assert.match(await python(page), /setAGI\(10\)[^]*def loop\(\):\n {4}if found\(getCloseEnemy\(\)\):\n {8}attackRanged\(found_x, found_y\)\n {4}else:\n {8}turn\(45\)\n$/);
  assert.equal(await page.locator(".blocks .findings li").count(), 0);
  await fight(page);

  const { rows: [{ wins }], matches } = JSON.parse(gladcode("ladder", "mine.py", "--json"));
  assert.equal(wins[1], matches);
  assert.deepEqual([...origins], [new URL(page.url()).origin]);
  assert.doesNotMatch(await page.getAttribute("meta[http-equiv]", "content"), /unsafe-inline|unsafe-eval|\*|https?:/);
}, laptop);

browserTest("a finger drags blocks on a tablet, in Portuguese", async (tools) => {
  const { page, t } = tools;
  if (inFirefox) return t.skip("only Chromium lets a test move a finger");
  await open(tools);
  await drag(page, "Movimento", "do_moveTo", blocks(page, "loop"), "DO", { hand: finger(page) });
  assert.match(await python(page), /def loop\(\):\n {4}moveTo\(12, 12\)\n$/);
  await page.locator(".help", { hasText: "Vira-se para um ponto e anda um tick até ele." }).waitFor();
  await drag(page, "Movimento", "do_turn", undefined, undefined, { hand: finger(page) });
  await page.getByText("Um bloco está solto, por isso nunca roda.").waitFor();
  assert.doesNotMatch(await python(page), /turn/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 820);
}, { viewport: { width: 820, height: 1100 }, hasTouch: !inFirefox, locale: "pt-BR" });

for (const game of ["gladiator", "gladiator2"]) {
  browserTest(`every block of ${game} builds and runs, with each choice of its menus`, async (tools) => {
    const { page } = tools;
    await open(tools, "--game", game);
    const offered = await page.evaluate(() => {
      const { Blockly } = globalThis, scratch = new Blockly.Workspace();
      const make = (item) => Blockly.serialization.blocks.append(item, scratch);
      const menus = (item) => [...make(item).getFields()].filter((field) => field instanceof Blockly.FieldDropdown && !(field instanceof Blockly.FieldVariable));
      const items = Blockly.getMainWorkspace().getToolbox().getToolboxItems().flatMap((item) => item.getContents?.()).filter((item) => item?.kind === "block");
      const choices = items.flatMap((item) => menus(item).flatMap((menu) => menu.getOptions().slice(1).map(([, value]) => [item, menu.name, value])));
      return [...items.map((item) => [item]), ...choices].map(([offer, menu, value]) => {
        const block = make(offer);
        if (menu) block.setFieldValue(value, menu);
        if (block.type === "math_trig") block.getInputTargetBlock("NUM").setFieldValue(1, "NUM"); // 45 has no arcsine
        const item = Blockly.serialization.blocks.save(block, { saveIds: false });
        const empty = block.inputList.filter((input) => input.type === Blockly.inputs.inputTypes.VALUE && !input.connection.isConnected());
        return { item, isValue: Boolean(block.outputConnection), empty: empty.map(({ name, connection }) => [name, connection.getCheck() ?? []]) };
      });
    });
    const { entries } = await (await page.request.get(new URL("about", page.url()).href)).json();
    const idle = ["registerGlad", "setSpritesheet", "setSlots", "setSkin", "setUser", "breakpoint"];
    assert.deepEqual(entries.map(({ name }) => name).filter((name) => !idle.includes(name) && !offered.some(({ item }) => item.type.endsWith(`_${name}`))), []);

    const filler = (check, { fields }) => (check.includes("Array") ? b("lists_repeat", { ITEM: 1, NUM: 3 })
      : check.includes("Boolean") ? b("logic_boolean", {}, { BOOL: fields?.MODE === "UNTIL" ? "TRUE" : "FALSE" }) : 1);
    const statements = offered.map(({ item, isValue, empty }) => {
      const block = { ...item, inputs: { ...item.inputs, ...b("", Object.fromEntries(empty.map(([name, check]) => [name, filler(check, item)]))).inputs } };
      return isValue ? set("value", block) : item.type === "controls_flow_statements" ? b("controls_repeat_ext", { TIMES: 1, DO: block }) : block;
    });
    const counted = b("controls_for", { FROM: 3, TO: b("math_single", { NUM: 1 }), BY: 0.5 }, { VAR: { name: "i" } });
    await build(page, [...statements, counted, print("all ran")]);
    await fight(page);
    assert.deepEqual(await page.locator(".findings .error, .blocks .findings li").allTextContents(), []);
    assert.ok(printsOf(tools, game === "gladiator" ? "ladder" : "gladiator2/ladder").includes("all ran"));
    await page.reload();
    await blocks(page, "loop").waitFor();
  });

  browserTest(`the starter of ${game} opens as its edition's blocks without any flag`, async (tools) => {
    await edit(tools, "mine.py", undefined, "--blocks", "--game", game);
    await blocks(tools.page, "loop").waitFor();
    await tools.page.goto(await tools.start("edit", "mine.py", "--no-open", "--quiet"));
    await blocks(tools.page, "loop").waitFor();
    assert.equal(await tools.page.getByText("Potions and speech").count(), game === "gladiator2" ? 1 : 0);
  });
}

browserTest("names and texts stay text, variables last between loops, and neither language nor line ends part Python from its blocks", async (tools) => {
  const { page } = tools, file = await open(tools);
  const names = ["força", "if", "turn", "2 vezes", "a'\"\nb", "a b", "a-b", "found_x", "count", "😀", "変数"];
  const words = "it's \"ação\" \\n\n# gladcode blocks:\r\u2028\0 <b>😀</b>  ";
  await build(page, [
    ...names.map((name, i) => change(name, i + 1)), b("controls_repeat_ext", { TIMES: 1, DO: call("loop", { class: get("força") }) }), b("do_turn", { degrees: 5 }),
    b("controls_if", { IF0: b("logic_compare", { A: get("força"), B: 3 }, { OP: "EQ" }), DO0: [
      print(b("lists_create_with", Object.fromEntries(names.map((name, i) => [`ADD${i}`, get(name)])), undefined, { itemCount: names.length })), print(words), print(get("total")),
    ] }),
  ], define("loop", ["class"], change("total", get("class"))));
  await fight(page);
  const saved = read(file);
  for (const line of ["força += 1", "if_2 += 2", "turn_2 += 3", "my_2_vezes += 4", "変数 += 11", "def loop_2(class_2):", "print('it\\'s \"ação\" \\\\n\\n# gladcode"]) assert.ok(saved.includes(line), line);
  const log = printsOf(tools);
  assert.ok(log.includes(`[${names.map((_, i) => 3 * (i + 1)).join(", ")}]`) && log.includes("ação"), "the third loop printed");

  const windows = saved.replaceAll("\n", "\r\n");
  for (const bytes of [Buffer.from(`\ufeff${windows}\r\n`), Buffer.from(`\ufeff${windows}`, "utf16le"), Buffer.from(saved.trimEnd())]) {
    writeFileSync(file, bytes);
    await page.goto(new URL("?lang=pt", page.url()).href);
    await blocks(page, "procedures_defnoreturn").waitFor();
    await settled(page);
    await button(page, "Salvo").waitFor();
    assert.deepEqual(readFileSync(file), bytes);
  }
});

browserTest("Python that was changed outside opens as text, and Continue as text makes a copy", async (tools) => {
  const { page, dir } = tools, file = await open(tools), starter = read(file), changed = starter.replace("pass", "turn(7)");
  writeFileSync(file, changed);
  await page.getByText("The Python was changed and no longer matches its blocks, so it opens as text.").waitFor();
  await page.reload();
  assert.equal(await text(page), changed);
  await button(page, "Go back to the blocks").click();
  await blocks(page, "loop").waitFor();
  assert.equal(read(file), changed);
  await fight(page);
  assert.equal(read(file), starter);

  writeFileSync(file, starter.replace('"setup"', '"sit up"'));
  await page.getByText("are damaged, or are for another edition").waitFor();
  writeFileSync(file, starter);
  await blocks(page, "loop").waitFor();
  await drag(page, "Movement", "do_moveForward", blocks(page, "loop"), "DO");
  writeFileSync(path.join(dir, "mine-text.py"), "# taken\n");
  await button(page, "Continue as text").click();
  await page.getByRole("heading", { name: "mine-text-2.py" }).waitFor();
  await roundShown(page, 1);
  const copy = "from gladcode import *\n\n\ndef setup():\n    setSTR(8)\n    setAGI(5)\n    setINT(2)\n\n\ndef loop():\n    moveForward()\n";
  assert.deepEqual([await text(page), read(path.join(dir, "mine-text-2.py")), read(path.join(dir, "mine-text.py")), read(file)], [copy, copy, "# taken\n", starter]);
});

browserTest("without Blockly the file opens as text, and the page says how to get it", async ({ page, launch, binary, dir }) => {
  const { output } = await launch(binary, ["edit", "mine.py", "--blocks", "--no-open", "--quiet"], { GLADCODE_LIBRARIES: dir, PATH: dir });
  await page.goto(output);
  await page.getByText("To see the blocks, run gladcode setup").waitFor();
  assert.equal(await page.inputValue("textarea"), read(path.join(dir, "mine.py")));
});

browserTest("the running block is lit, one that never ran is dimmed, and a crash points at its block", async (tools) => {
  const { page } = tools;
  await open(tools);
  const never = b("logic_compare", { A: b("get_getMyHp"), B: 9999 }, { OP: "GT" });
  await build(page, b("controls_if", { IF0: never, DO0: b("do_teleport", { x: b("get_screenW"), y: 3 }), ELSE: b("do_turn", { degrees: 5 }) }, undefined, { hasElse: true }));
  await fight(page);
  await blocks(page, "do_turn.lit").waitFor();
  assert.deepEqual(await blocks(page, "never").evaluateAll((all) => all.map(({ classList }) => classList.contains("do_teleport"))), [true]);

  await build(page, [b("do_turn", { degrees: 5 }), print(b("math_arithmetic", { A: 1, B: 0 }, { OP: "DIVIDE" }))]);
  await fight(page);
  await blocks(page, "text_print.error").waitFor();
  await page.locator(".source > .findings .error button").click();
  await blocks(page, "text_print.blocklySelected").waitFor();
}, laptop);

browserTest("Blockly's bubbles obey the page's policy, and too many blocks are told", async (tools) => {
  const { page } = tools;
  await open(tools);
  await drag(page, "Loops", "controls_flow_statements", blocks(page, "loop"), "DO");
  await page.click(".blocklyWarningIcon");
  await page.locator(".blocklyTextBubble").waitFor();
  assert.doesNotMatch(await python(page), /break/);
  await build(page, b("controls_if"));
  await page.locator(".blocklySvg .blocklyMutatorIcon").click();
  await page.locator(".blocklyBubble .controls_if_else").waitFor();

  await build(page, Array.from({ length: 70 }, () => print("é".repeat(500))));
  await page.getByText(/There are too many blocks: the file may have 256 KiB/).waitFor();
}, laptop);

// These files were saved earlier, so this also fails if a change would make students' files open as text.
browserTest("the course's starters and solutions in blocks open as blocks, and lead to its end", async ({ page, dir, start }) => {
  const solutions = path.join(import.meta.dirname, "../../../tournament/classroom/course/testdata");
  await page.goto(await start("edit", "--blocks", "--no-open", "--quiet"));
  await page.getByRole("link", { name: "Start in Blocks" }).click();
  for (const file of readdirSync(solutions).filter((name) => name.endsWith("-blocks.py")).sort()) {
    await page.getByRole("heading", { name: file }).waitFor();
    await page.locator(".passes:not(.passed)").waitFor();
    await blocks(page, "loop").waitFor();
    assert.equal(read(path.join(dir, file)), read(path.join(solutions, "../../../../glads/drills/starters", file)));
    assert.doesNotMatch(await page.textContent(".side .task > pre"), /\w\(/, "the example is in blocks");
    writeFileSync(path.join(dir, file), read(path.join(solutions, file)));
    await page.getByRole("link", { name: "Next ▶" }).waitFor();
    assert.ok(await blocks(page, "loop").isVisible(), file);
    await page.getByRole("link", { name: "Next ▶" }).click();
  }
  await page.getByText("gladcode edit mine.py --blocks").waitFor();
  assert.equal(await page.locator(".steps .done").count(), 12);
}, laptop);

browserTest("in a class a student builds with blocks, the teacher watches, and a copy continues as text", async ({ page, newPage, start }) => {
  const { url, code, teacher: teachersLink } = JSON.parse(await start("class", "3B", "--listen", "127.0.0.1:0", "--no-open", "--json"));
  await page.goto(`${url}/#code=${code}`);
  await page.fill("[name=name]", "João");
  await page.keyboard.press("Enter");
  await page.getByLabel("Language").selectOption({ label: "Blocks" });
  await page.fill("[name=name]", "dragão");
  await button(page, "Create").click();
  await roundShown(page, 1);
  await drag(page, "Movement", "do_moveForward", blocks(page, "loop"), "DO");
  await fight(page);

  const teacher = await newPage();
  await teacher.goto(teachersLink);
  await teacher.getByRole("link", { name: "dragão.py" }).first().evaluate((link) => location.assign(link.href));
  await blocks(teacher, "do_moveForward").waitFor();
  assert.equal(await teacher.locator(".blocklyToolbox, .blocklyDraggable, .python button").count(), 0);

  await button(page, "Continue as text").click();
  await page.getByRole("heading", { name: "dragão-text.py" }).waitFor();
  assert.match(await text(page), /def loop\(\):\n {4}moveForward\(\)\n$/);
}, laptop);
