// What the tests of blocks share: real drags, and a short way to write long programs.
import { button, roundShown } from "./desk.js";

/** The blocks of a type in the workspace, each before those inside it. */
export const blocks = (page, type) => page.locator(`.blocklySvg > .blocklyWorkspace > .blocklyBlockCanvas .${type}`);
export const python = (page) => page.locator(".python .cm-line").allTextContents().then((lines) => lines.join("\n"));

/** Returns where a block's connection is on the screen: that of an input, "next", or else its own plug. */
const connectionOf = (block, input) => block.evaluate((element, name) => {
  const { Blockly } = globalThis, main = Blockly.getMainWorkspace(), { id } = element.dataset;
  const found = main.getBlockById(id) ?? main.getFlyout().getWorkspace().getBlockById(id);
  const connection = name === "next" ? found.nextConnection : name ? found.getInput(name).connection : found.outputConnection ?? found.previousConnection;
  const { x, y } = new DOMPoint(connection.getOffsetInBlock().x, connection.getOffsetInBlock().y).matrixTransform(element.getScreenCTM());
  return { x, y };
}, input);

export const mouse = (page) => ({
  tap: (target) => target.click(),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 60, from.y, { steps: 2 });
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
});

/** Only Chromium lets a test move a finger. */
export const finger = (page) => ({
  tap: (target) => target.tap(),
  async drag(from, to) {
    const session = await page.context().newCDPSession(page), touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const point of [{ x: from.x + 30, y: from.y }, { x: from.x + 60, y: from.y }, { x: to.x + 5, y: to.y }, to]) await touch("touchMove", point);
    await touch("touchEnd");
  },
});

/** Drags a block from the toolbox to an input of another, or without one to a free place. */
export async function drag(page, category, type, parent, input, { nth = 0, hand = mouse(page) } = {}) {
  await hand.tap(page.locator(".blocklyToolboxCategory", { has: page.getByText(category, { exact: true }) }));
  const offered = page.locator(`.blocklyToolboxFlyout .${type}`).nth(nth), canvas = await page.locator(".canvas").boundingBox();
  const plug = await connectionOf(offered), to = parent ? await connectionOf(parent, input) : { x: canvas.x + 260, y: canvas.y + canvas.height - 90 };
  const [dx, dy] = [input?.match(/^(DO|ELSE|STACK|next)/) || !input ? -11 : 4, 5]; // the block's edge, clear of its icons and sockets
  await hand.drag({ x: plug.x + dx, y: plug.y + dy }, { x: to.x + dx, y: to.y + dy });
  await settled(page);
}

/** Waits until Blockly has drawn, and told its listeners. */
export const settled = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 20)))));

/** Saves, and waits for the round. */
export async function fight(page, label = "Save and fight") {
  const rounds = Number(await page.getAttribute(".arena", "data-rounds"));
  await button(page, label).click();
  await roundShown(page, rounds + 1);
}

/** Returns a block as Blockly saves it. An input is a number, a text, a block, or a list of blocks in a row. */
export function b(type, inputs = {}, fields, extraState) {
  const plugged = (value) => (typeof value === "number" ? { shadow: b("math_number", {}, { NUM: value }) }
    : typeof value === "string" ? { shadow: b("text", {}, { TEXT: value }) }
      : { block: [value].flat().reduceRight((next, block) => ({ ...block, next: { block: next } })) });
  return { type, fields, extraState, inputs: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, plugged(value)])) };
}
export const get = (name) => b("variables_get", {}, { VAR: { name } });
export const set = (name, VALUE) => b("variables_set", { VALUE }, { VAR: { name } });
export const change = (name, DELTA) => b("math_change", { DELTA }, { VAR: { name } });
export const print = (TEXT) => b("text_print", { TEXT });
export const define = (NAME, params, STACK) => b("procedures_defnoreturn", { STACK }, { NAME }, { params: params.map((name) => ({ name })) });
export const call = (name, args = {}) =>
  b("procedures_callnoreturn", Object.fromEntries(Object.values(args).map((value, i) => [`ARG${i}`, value])), undefined, { name, params: Object.keys(args) });

/** Puts blocks in loop in place of those there, and adds some functions. */
export async function build(page, inLoop, ...functions) {
  await blocks(page, "loop").waitFor();
  // As JSON, since Playwright passes only shallow values.
  await page.evaluate((json) => {
    const { Blockly } = globalThis, workspace = Blockly.getMainWorkspace(), [loop, ...others] = JSON.parse(json);
    workspace.getTopBlocks().filter(({ type }) => type !== "setup").forEach((block) => block.dispose());
    others.forEach((block, i) => Blockly.serialization.blocks.append({ ...block, x: 500, y: 20 + 300 * i }, workspace));
    Blockly.serialization.blocks.append({ ...loop, x: 20, y: 220, deletable: false }, workspace);
  }, JSON.stringify([b("loop", { DO: inLoop }), ...functions]));
  await settled(page);
}
