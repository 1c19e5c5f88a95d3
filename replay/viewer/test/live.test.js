import assert from "node:assert/strict";
import { atTick, browserTest, build } from "./harness.js";

browserTest("a live round is followed, paused, caught up with and ended", async ({ page, launch }) => {
  const { input, output: address } = await launch(build("./replay/viewer/test/testdata/room"), []);
  await page.goto(address);
  await page.getByRole("link", { name: /Room 1.*waiting.*Stays, Leaves/ }).click();
  await page.getByText("Waiting for the players").waitFor();

  input.write("5\n");
  await atTick(page, 5);
  input.write("300\n");
  await atTick(page, 305);

  await page.keyboard.press("ArrowLeft");
  input.write("400\n");
  await page.locator(".chart[aria-valuemax='120.0']").waitFor();
  await atTick(page, 304);
  await page.getByRole("button", { name: "Live" }).click();
  await atTick(page, 705);

  input.end();
  await page.locator(".verdict", { hasText: "Stays" }).waitFor();
  assert.match(await page.locator(".feed").innerText(), /Leaves\s+fell\s+forfeit: it went home/);
  await page.getByRole("button", { name: "Statistics" }).click();
  assert.match(await page.locator("dialog").innerText(), /Leaves.*70\.6 s/);
});
