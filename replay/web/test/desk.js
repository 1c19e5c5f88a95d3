// What the tests of the workbench share.
import { writeFileSync } from "node:fs";
import path from "node:path";

export const laptop = { viewport: { width: 1366, height: 650 } };

/** Turns on ticks 1 to 30, and then walks. It never sees an enemy behind it. */
export const WALKER = `int turns = 0;
void setup() { setSTR(10); setAGI(5); }
void loop() {
    if (getMyHp() > 9999) block();
    if (turns++ < 30)
        turn(12);
    else
        moveForward();
}
`;

/** Opens a source, or else the starter, and returns its path. */
export async function edit({ page, start, dir }, name, source, ...args) {
  const file = path.join(dir, name);
  if (source !== undefined) writeFileSync(file, source);
  const rival = source === undefined ? "" : "#rival=ladder/1-post.wasm"; // it leaves a given source in peace
  await page.goto(await start("edit", name, ...args, "--no-open", "--quiet") + rival);
  return file;
}

export const roundShown = (page, count) => page.locator(`.arena[data-rounds="${count}"][data-traced="true"] .player[data-tick]`).waitFor();
export const row = (page, line) => page.locator(".cm-line").nth(line - 1);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Returns the text of a source that is short enough for the editor to draw all of it. */
export async function text(page) {
  await row(page, 1).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Pastes a source over the editor's. */
export async function paste(page, source) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await pasteAtCaret(page, source);
}

export async function pasteAtCaret(page, source) {
  await page.$eval(".cm-content", (content, pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    content.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
  }, source);
}

export async function save(page, source) {
  await paste(page, source);
  await page.keyboard.press("Control+s");
}
