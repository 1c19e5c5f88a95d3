// What browser tests share: the built command, an empty folder, and a real browser,
// which is Chromium or, with TEST_BROWSER=firefox, Firefox.
//
//   browserTest("name", async ({ page, gladcode, view, sample }) => {
//     const { log } = JSON.parse(gladcode("fight", sample("ram"), sample("ember"), "--seed", "1", "--json"));
//     await page.goto((await view(log)) + "#t=12.3&unit=0");
//     await atTick(page, 123);
//   });
//
// A test fails on any console error, uncaught exception or request that leaves the machine.
// With SCREENSHOTS=DIR, each test leaves a picture of its last state there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const scratch = mkdtempSync(path.join(tmpdir(), "gladcode-viewer-"));
const env = { ...process.env, GLADCODE_CACHE: path.join(scratch, "cache"), GLADCODE_EDITS: path.join(scratch, "edits") };
export const inFirefox = process.env.TEST_BROWSER === "firefox";
const program = inFirefox ? "firefox-esr" : "chromium";
const executablePath = process.env.PATH.split(path.delimiter).map((dir) => path.join(dir, program)).find(existsSync);
const skip = !executablePath && process.env.CI !== "true" && `${program} is not installed`;
let binary, browser;

/** Builds a Go program of this repository, and returns its path. */
export function build(folder) {
  const built = path.join(scratch, `${path.basename(folder)}.exe`);
  execFileSync("go", ["build", "-o", built, folder], { cwd: root });
  return built;
}

before(async () => {
  if (skip) return;
  assert.ok(executablePath, `${program} is not installed, and CI must run these tests`);
  binary = build("./cmd/gladcode");
  browser = await (inFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath }));
});

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, maxRetries: 5 }); // a server that was told to stop may still be writing
});

export function browserTest(name, body, pageOptions = {}) {
  test(name, { skip }, async (t) => {
    const dir = mkdtempSync(path.join(scratch, "case-"));
    const problems = [];
    /** Opens a page that shares nothing with the others. */
    const newPage = async (options = pageOptions) => {
      const opened = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US", ...options });
      t.after(() => opened.close());
      opened.setDefaultTimeout(60_000); // only a failing test waits so long, and a busy machine must not fail one
      opened.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      opened.on("pageerror", (error) => problems.push(error.stack || error.message));
      opened.on("request", (request) => /^(data:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || problems.push(`fetched ${request.url()}`));
      return opened;
    };
    const page = await newPage();

    const gladcode = (...args) => execFileSync(binary, args, { cwd: dir, env, encoding: "utf8", stdio: "pipe" });
    /** Starts a program that keeps running, and returns its input, the first thing that it prints, and a way to end it. */
    const launch = async (command, args, moreEnv = {}) => {
      const server = spawn(command, args, { cwd: dir, env: { ...env, ...moreEnv }, stdio: ["pipe", "pipe", "inherit"] });
      t.after(() => server.kill());
      const [output] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      return { input: server.stdin, output: String(output).trim(), stop: () => server.kill() && once(server, "exit") };
    };
    const start = async (...args) => (await launch(binary, args)).output;
    const exported = (...args) => {
      gladcode("export", ...args, "-o", "export.html");
      return pathToFileURL(path.join(dir, "export.html")).href;
    };
    try {
      await body({
        t, page, newPage, dir, problems, binary, gladcode, launch, start, exported,
        view: (...args) => start("view", ...args, "--no-open", "--quiet"),
        sample: (name) => path.join(root, "glads", `${name}.wasm`),
      });
      assert.deepEqual(problems, []);
    } catch (error) {
      problems.forEach((problem) => t.diagnostic(problem));
      throw error;
    } finally {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`) });
    }
  });
}

/** Presses keys, one after another. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the player has drawn a tick. */
export const atTick = (page, tick) => page.locator(`.player[data-tick="${tick}"]`).waitFor();

/** Loads a round afresh, paused on a tick. */
export async function openAt(page, address, tick, rest = "") {
  await page.goto("about:blank");
  await page.goto(`${address}#t=${tick / 10}${rest}`);
  await atTick(page, tick);
}

/** Returns the inspector's fields by their labels. */
export const inspected = (page) =>
  page.$$eval(".inspector dt", (labels) => Object.fromEntries(labels.map((label) => [label.textContent, label.nextSibling.textContent])));

/** Returns a fingerprint of what is on the stage, once the next frame is drawn. */
export const picture = (page) =>
  page.$eval(".stage > canvas", async (canvas) => {
    await new Promise(requestAnimationFrame);
    return [...canvas.toDataURL()].reduce((hash, char) => (Math.imul(hash, 31) + char.charCodeAt(0)) | 0, 0);
  });

/** Returns what can be read of each name: the letters that no box cuts off, "…" if there are others, and its number if that shows. */
export const legible = (page, selector) => page.$$eval(selector, async (tags) => {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  return tags.map((tag) => {
    const texts = document.createTreeWalker(tag, NodeFilter.SHOW_TEXT), range = document.createRange();
    let letters = "";
    while (texts.nextNode()) {
      const text = texts.currentNode, boxes = [];
      for (let box = text.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowY === "hidden" || box.matches(".card")) boxes.push(box.getBoundingClientRect());
      }
      for (let i = 0; i < text.length; i++) {
        range.setStart(text, i);
        range.setEnd(text, i + 1);
        const { right, top, bottom } = range.getBoundingClientRect();
        if (boxes.every((box) => right <= box.right + 1 && (top + bottom) / 2 < box.bottom)) letters += text.data[i];
        else if (!letters.endsWith("…")) letters = `${letters.trimEnd()}…`;
      }
    }
    return getComputedStyle(tag, "::after").content === "none" ? letters : `${letters} ${tag.dataset.number}`;
  });
});
