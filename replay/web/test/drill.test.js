// Drills: a stored round in the viewer, and the task in the workbench.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { button, laptop, roundShown, save, text } from "./desk.js";
import { browserTest, openAt, picture } from "./harness.js";

const DRILL = `title.en = "Two <b>posts</b>"
title.pt = "Dois postes"
task.en = "Walk east, then south, with \`moveTo\`."
task.pt = "Ande para o leste e depois para o sul, com \`moveTo\`."
hint = "y grows downward"
seconds = 12
starters = ["start.c"]
[start]
x = [4, 9]
y = 8
[goals]
visit = [["start.x + 4", 8], ["start.x + 4", 12]]
avoid = ["teleport"]
`;
const walker = (south) => `void setup() {}
void loop() {
    float x = getMyX() + 4;
    while (getDist(x, 8) > 0.01) moveTo(x, 8);
    while (1) moveTo(x, ${south});
}
`;

function writeDrill(dir) {
  writeFileSync(path.join(dir, "posts.toml"), DRILL);
  writeFileSync(path.join(dir, "start.c"), walker(9));
}

const goals = (page) => page.$$eval(".goals li", (items) => items.map((item) => `${item.className} ${item.textContent}`));

browserTest("a stored round of a drill has its points and goals, without the drill's file", async ({ page, dir, gladcode, view }) => {
  writeDrill(dir);
  writeFileSync(path.join(dir, "mine.c"), walker(12));
  const { log } = JSON.parse(gladcode("fight", "mine.c", "posts.toml", "--json")).drills[0].round;
  rmSync(path.join(dir, "posts.toml"));
  const address = await view(log);

  // At a pace a second, each point is within half a pace after 3.5 s of its leg.
  await openAt(page, address, 30);
  assert.equal(await page.textContent(".goals h2"), "Two <b>posts</b>");
  assert.deepEqual(await goals(page), ["open ○Visit the 2 points in order0/2", "open ○Do not use teleport"]);
  await openAt(page, address, 40);
  assert.equal((await goals(page))[0], "open ○Visit the 2 points in order1/2");
  const asJudged = await picture(page);

  await page.keyboard.press("End");
  await page.getByText("Every goal met").waitFor();
  assert.deepEqual(await goals(page), ["met ✓Visit the 2 points in order2/2", "met ✓Do not use teleport"]);

  await page.route("**/rounds/*", async (route) => {
    const round = await (await route.fetch()).json();
    round.drill.reach = 2;
    await route.fulfill({ json: round });
  });
  await openAt(page, address, 40);
  assert.notEqual(await picture(page), asJudged);
});

browserTest("edit begins with a drill's starter, shows its task, and says when it is passed", async ({ page, dir, start }) => {
  writeDrill(dir);
  await page.goto(await start("edit", "mine.c", "posts.toml", "--no-open", "--quiet"));
  await roundShown(page, 1);
  assert.equal(await text(page), walker(9));
  assert.equal(await page.textContent(".task h2"), "Two <b>posts</b>");
  assert.equal(await page.textContent(".task code"), "moveTo");
  assert.equal(await page.getByText("y grows downward").isVisible(), false);
  await page.getByText("Hint").click();
  await page.getByText("Seed 1: reached 1 of 2 points; 3.0 paces from the second when time ran out").waitFor();
  await button(page, "Watch it").click();

  await save(page, "oops");
  await page.getByText("The drill needs a program that builds and starts.").waitFor();
  assert.ok(await page.getByText("y grows downward").isVisible());
  await save(page, walker(12));
  await page.locator(".passes.passed").getByText("20 of 20 seeds").waitFor();

  await page.getByLabel("Rival", { exact: true }).selectOption({ label: "1 Post" });
  await page.locator(".rung").first().waitFor();
  assert.equal(await page.locator(".task, .goals").filter({ visible: true }).count(), 0);
  await page.getByLabel("Add a rival").selectOption({ label: "Two <b>posts</b>" });
  await page.locator(".passes.passed").waitFor();
  assert.equal(await page.locator(".rivals select").count(), 1);
}, laptop);

browserTest("a drill speaks Portuguese, and a slip in its file is shown with its line", async ({ page, dir, start }) => {
  writeDrill(dir);
  await page.goto(await start("edit", "mine.c", "posts.toml", "--no-open", "--quiet"));
  await page.getByText("Semente 1: chegou a 1 de 2 pontos").waitFor();
  assert.equal(await page.textContent(".task h2"), "Dois postes");

  await page.getByText("Ainda não").nth(1).waitFor(); // the round's end, after which the page asks nothing more of the old file
  writeFileSync(path.join(dir, "posts.toml"), DRILL.replace("y = 8", "y = 80"));
  await button(page, "Outra semente").click();
  await page.locator(".findings").getByText(/posts\.toml:10.*fora da arena/).waitFor();
  writeFileSync(path.join(dir, "posts.toml"), DRILL);
  await button(page, "Outra semente").click();
  await roundShown(page, 2);
}, { ...laptop, locale: "pt-BR" });
