// Prints how fast the page is, in Chromium at 1920 × 1080: npm run bench
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { browserTest } from "./harness.js";

const screen = { viewport: { width: 1920, height: 1080 } };

function measure(name, seats, ...rules) {
  browserTest(name, async ({ page, gladcode, exported, sample }) => {
    const samples = readdirSync(path.dirname(sample("ram"))).filter((file) => file.endsWith(".wasm"));
    const bots = Array.from({ length: seats }, (_, i) => sample(path.parse(samples[i % samples.length]).name));
    const { log, ticks } = JSON.parse(gladcode("fight", ...bots, ...rules, "--seed", "1", "--json"));
    const url = exported(log);
    await page.goto(url);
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
      const began = performance.now(), from = tick();
      let frames = 0;
      for (; performance.now() - began < 10_000; frames++) await frame();
      return { firstFrameMs, seekMs, framesPerSecond: frames / 10, played: `ticks ${from} to ${tick()}` };
    });
    console.log({ ticks, exportKB: statSync(fileURLToPath(url)).size / 1000, ...figures });
  }, screen);
}

measure("five gladiators", 5);
measure("sixty gladiators", 60, "--rule", "hp=1000", "--rule", "hp_per_str=60", "--rule", "sudden_death_seconds=300");
