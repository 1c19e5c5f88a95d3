// An assignment from its setting to a late hand-in, as the teacher and a student see it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { button, paste, text } from "./desk.js";
import { browserTest, press } from "./harness.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const program = (body) => `void setup() {}\nvoid loop() { ${body} }\n`;
const drill = 'task = "Walk east."\nseconds = 5\n[start]\nx = 10\ny = 10\n[goals]\nvisit = [[12, 10]]\n';

browserTest("an assignment is set, watched, closed, and handed in late", async ({ page: ana, newPage, start, dir, gladcode, problems }) => {
  const { url, code, teacher: teachersLink } = JSON.parse(await start("class", "3B", "--listen", "127.0.0.1:0", "--no-open", "--json"));
  const teacher = await newPage({ timezoneId: "Europe/Lisbon" });
  teacher.on("dialog", (dialog) => dialog.accept());
  await teacher.goto(teachersLink);
  await link(teacher, "Assignments and cup").click();
  await button(teacher, "New assignment").click();
  await teacher.getByLabel("Title").pressSequentially("<b>Lição</b> 2");
  await teacher.getByLabel("Deadline").fill("2099-07-01T23:59");
  await teacher.setInputFiles("dialog [type=file]", [file("notes.txt", ""), file("east.toml", drill)]);
  await teacher.getByRole("alert").getByText("notes.txt").waitFor();
  await button(teacher, "Save").click();
  await teacher.getByText("<b>Lição</b> 2").first().waitFor();
  // Lisbon is on summer time on that day, whatever it is on today.
  assert.match(readFileSync(path.join(dir, "3B/assignments/2/assignment.toml"), "utf8"), /2099-07-01 23:59 \+01:00[^]*rivals\/east.toml/);

  await ana.goto(`${url}/#code=${code}`);
  await ana.fill("[name=name]", "Ana");
  await press(ana, "Enter");
  await ana.getByRole("button", { name: /Lição/ }).click();
  await ana.getByText("Walk east.").waitFor();
  await ana.setInputFiles("[type=file]", [file("bad.c", program("turn(1)")), file("good.c", program("moveTo(12, 10);"))]);
  await ana.getByLabel("Handed in").first().check();
  await ana.getByRole("alert").getByText(/does not play:\s+bad\.c:2/).waitFor();
  await link(teacher, "Lesson").click();
  await teacher.locator(".stuck").getByText(/^bad\.c:2/).waitFor();

  // The teacher follows her typing, her save and her fight, and can change none of them.
  await link(ana, "Open").first().click();
  await ana.getByText("each save counts").waitFor();
  const watching = await newPage();
  await watching.goto(teachersLink);
  await watching.goto(await link(watching, "Open the workbench").first().evaluate((anchor) => anchor.href));
  await watching.getByText("Read-only, as saved").waitFor();
  await watching.focus(".cm-content");
  await watching.keyboard.type("x");
  assert.equal(await text(watching), program("turn(1)"));
  await paste(ana, program("turn(2);"));
  await watching.getByText("Read-only, with unsaved typing").waitFor();
  assert.equal(await text(watching), program("turn(2);"));
  await press(ana, "Control+s");
  await ana.getByLabel("Seed").click();
  await press(ana, "Control+a", "7", "7", "Enter");
  await ana.waitForFunction(() => location.hash.includes("seed=77"));
  await watching.waitForFunction(() => document.querySelector(".choices input").value === "77");
  await watching.locator(".player").waitFor();
  await watching.close();

  await link(teacher, "Assignments and cup").click();
  await button(teacher, "Close hand-ins").last().click();
  await ana.getByText("Hand-ins are closed").waitFor();
  await ana.getByRole("link", { name: "Class" }).click();
  await ana.locator(".kept-file").getByText("bad.c").waitFor();
  await ana.getByRole("button", { name: /Watch a loss/ }).click();
  await ana.locator("dialog .player").waitFor();
  await press(ana, "Escape");

  await link(teacher, "Gradebook").click();
  await teacher.locator(".gradebook .final").click();
  await button(teacher, "Let them hand in late").click();
  await ana.getByText("You may hand in late").first().waitFor();
  await ana.getByLabel("Handed in").last().check();
  await teacher.locator("dialog .figure").getByText("100").waitFor();
  await button(teacher, "Close the late hand-in").click();
  await ana.getByText("Hand-ins have closed: <b>Lição</b> 2").waitFor();
  await teacher.getByText("replaced by a late hand-in").waitFor();
  assert.deepEqual(await teacher.locator("dialog .figure").allInnerTexts(), ["100", "0"]);
  assert.equal(await teacher.textContent(".gradebook .final"), "100late");
  assert.equal(gladcode("verify", "3B").match(/^Verified /gm).length, 2);
  assert.deepEqual(problems.splice(0).filter((problem) => !problem.includes("status of 400")), []); // notes.txt
});
