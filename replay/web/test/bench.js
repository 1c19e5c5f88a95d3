// Prints how fast the page is, in Chromium at 1920 × 1080: npm run bench
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { paste, text } from "./desk.js";
import { browserTest } from "./harness.js";

const screen = { viewport: { width: 1920, height: 1080 } };

function measure(name, folder, seats, ...flags) {
  browserTest(name, async ({ page, gladcode, exported, sample }) => {
    const samples = readdirSync(path.dirname(sample(`${folder}/any`))).filter((file) => file.endsWith(".wasm"));
    const bots = Array.from({ length: seats }, (_, i) => sample(`${folder}/${path.parse(samples[i % samples.length]).name}`));
    const { log, ticks } = JSON.parse(gladcode("fight", ...bots, ...flags, "--seed", "1", "--json"));
    const url = exported(log);
    await page.goto(url);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const figures = await page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const tick = () => document.querySelector(".player")?.dataset.tick;
      while (tick() === undefined) await frame();
      const firstFrameMs = performance.now();

      let seekMs = 0;
      for (const key of ["l", "l", "l", "j"]) {
        const began = performance.now();
        press(key);
        await frame();
        await frame();
        seekMs = Math.max(seekMs, performance.now() - began);
      }
      press("Home");
      const began = performance.now(), from = tick();
      let frames = 0;
      for (; performance.now() - began < 10_000; frames++) await frame();
      return { firstFrameMs, seekMs, frames, framesPerSecond: frames / 10, played: `ticks ${from} to ${tick()}` };
    });
    // Unlike the frame rate, the page's own CPU time does not depend on what else the machine does.
    const { metrics } = await devTools.send("Performance.getMetrics");
    const cpuMsPerFrame = (1000 * metrics.find((metric) => metric.name === "TaskDuration").value) / figures.frames;
    console.log({ ticks, cpuMsPerFrame, exportKB: statSync(fileURLToPath(url)).size / 1000, ...figures });
  }, screen);
}

measure("five gladiators", ".", 5);
measure("sixty gladiators", ".", 60, "--rule", "hp=1000", "--rule", "hp_per_str=60", "--rule", "sudden_death_seconds=300");
measure("two hundred bots on a grid", "grid", 200, "--game", "grid", "--rule", "width=64", "--rule", "height=44", "--rule", "start_energy=2000");
measure("two hundred bots on a large grid", "grid", 200, "--game", "grid", "--rule", "width=200", "--rule", "height=200", "--rule", "start_energy=2000");

for (const file of ["mine.c", "mine.py"]) {
  browserTest(`from a save of ${file} to its first frame`, async ({ page, start }) => {
    await page.goto(await start("edit", file, "--no-open", "--quiet"));
    const ladderShown = () => page.locator('.ladder[aria-busy="false"]').waitFor();
    await ladderShown();
    const starter = await text(page), times = [];
    for (let save = 1; save <= 9; save++) {
      await paste(page, starter.replace("turn(", `turn(${save} + `));
      times.push(await page.evaluate(async (round) => {
        const began = performance.now();
        dispatchEvent(new KeyboardEvent("keydown", { key: "s", ctrlKey: true }));
        while (!document.querySelector(`.arena[data-rounds="${round}"] .player[data-tick]`)) await new Promise(requestAnimationFrame);
        return performance.now() - began;
      }, save + 1));
      await ladderShown();
    }
    times.sort((a, b) => a - b);
    console.log({ medianMs: times[4], slowestMs: times.at(-1) });
  }, { viewport: { width: 1366, height: 650 } });
}
