// gladcode class, as a teacher and two students use it.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "./desk.js";
import { browserTest, inFirefox, press } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function join(page, address, name) {
  await page.goto(address);
  await page.fill("[name=name]", name);
  await press(page, "Enter");
  await page.locator(".secret").waitFor();
}

browserTest("two students and a teacher go from an empty folder to the podium", async ({ page: teacher, newPage, start, dir }) => {
  const { url, code, teacher: teachersLink } = JSON.parse(await start("class", "3B", "--listen", "127.0.0.1:0", "--no-open", "--json"));
  await teacher.goto(teachersLink);
  await teacher.getByText("0 students have joined").waitFor();
  assert.doesNotMatch(teacher.url(), /key/);
  await teacher.goto(`${teacher.url()}#projector`);
  await teacher.locator("img[src^='data:image/png']").waitFor();
  assert.equal((await teacher.innerText(".secret")).replace("-", ""), code);
  await teacher.evaluate(() => history.back()); // in Firefox, goBack waits for a load that never comes

  // João writes in Python, in Portuguese.
  const joao = await newPage({ locale: "pt-BR" });
  await join(joao, `${url}/#code=${code}`, "João D'Ávila");
  const key = await joao.innerText(".secret");
  await joao.fill("[name=name]", "dragão");
  await joao.selectOption("select", ".py");
  await button(joao, "Criar").click();
  await joao.locator(".rung").first().waitFor();
  await joao.getByRole("link", { name: "Turma" }).click();
  assert.ok(await joao.getByLabel("Entregue").isChecked());
  await joao.getByText("a entrega é atualizada").waitFor();
  assert.equal(await joao.isVisible(".secret"), false);

  // Bia uploads what old Notepad saved, and challenges him.
  const bia = await newPage();
  await join(bia, `${url}/#code=${code}`, "Bia");
  const idle = 'void setup() { setName("Estátua"); }\nvoid loop() {}\n';
  await bia.setInputFiles("[type=file]", { name: "parada.c", mimeType: "text/plain", buffer: Buffer.from(idle.replaceAll("\n", "\r\n"), "latin1") });
  await bia.getByLabel("Handed in").check();
  await bia.getByText("is handed in too").waitFor();
  await bia.getByRole("link", { name: "Open" }).click();
  await bia.getByLabel("Rival", { exact: true }).selectOption({ label: "João D'Ávila: dragão.py" });
  await bia.locator(".roster").getByText("João D'Ávila").waitFor();
  assert.equal(readFileSync(path.join(dir, "3B/teams/Bia/parada.c"), "utf8"), idle);

  // What he types, and does not save, is there on another machine.
  await joao.getByRole("link", { name: "Abrir" }).click();
  await joao.focus(".cm-content");
  const kept = joao.waitForResponse(/unsaved/);
  await joao.keyboard.insertText("# ideia\n");
  await kept;
  await joao.close();
  const atHome = await newPage();
  await atHome.goto(url);
  await atHome.fill("[name=key]", key.toLowerCase());
  await press(atHome, "Enter");
  await atHome.getByRole("link", { name: "Open" }).click();
  assert.match(await text(atHome), /^# ideia\n/);
  await press(atHome, "Control+s");
  await atHome.getByRole("button", { name: "Saved" }).waitFor();
  await atHome.getByRole("button", { name: "Versions" }).click();
  await atHome.locator(".versions del").getByText("# ideia").waitFor();
  await Promise.all([atHome.close(), bia.close()]);

  await teacher.bringToFront();
  await teacher.locator(".program.handed-in b").filter({ hasText: /^\d+$/ }).nth(1).waitFor();
  await teacher.setViewportSize({ width: 390, height: 844 });
  assert.ok(await teacher.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await teacher.setViewportSize({ width: 1366, height: 650 });
  await teacher.getByRole("link", { name: "Assignments and cup" }).click();
  teacher.on("dialog", (dialog) => dialog.accept());
  await button(teacher, "Close hand-ins").click();
  await teacher.getByText(/^Closed /).waitFor();
  await button(teacher, "Play the cup").click();
  await teacher.getByText("2 teams played").waitFor();
  assert.equal(await teacher.locator(".podium").count(), 0);

  await teacher.goto(await teacher.getByRole("link", { name: "Open the show" }).evaluate((link) => link.href));
  await teacher.waitForFunction(() => {
    if (document.querySelector(".podium")?.checkVisibility()) return true;
    // On, and faster.
    for (const key of ["n", ...Array(4).fill("ArrowUp")]) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return false;
  }, undefined, { polling: 500, timeout: 120_000 });
  assert.match(await teacher.innerText(".podium .step1"), /João D'Ávila/);
});

browserTest("a slow program holds up no mark but its own", async ({ page, start, dir, sample }) => {
  const team = (name) => mkdirSync(path.join(dir, "3B/teams", name), { recursive: true }) && path.join(dir, "3B/teams", name);
  copyFileSync(sample("ram"), path.join(team("Conceição"), "ram.wasm"));
  const slow = path.join(team("Lento"), "lento.py");
  writeFileSync(slow, "def setup(): pass\ndef loop():\n    sum(range(10000))\n    turn(1)\n");
  await page.goto(JSON.parse(await start("class", "3B", "--listen", "127.0.0.1:0", "--no-open", "--json")).teacher);
  await page.getByRole("link", { name: "Assignments and cup" }).click();
  await button(page, "Download the marks").click();
  await page.waitForFunction(() => /^Lento: \d+ duels to go$/.test(document.querySelector(".marking ul").textContent));
  if (inFirefox) return; // it saves the file, but its driver tells of no download
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the others now").click()]);
  assert.equal(download.suggestedFilename(), "marks-so-far.csv");
  assert.match(readFileSync(await download.path(), "utf8"), /^\ufeffmaster,.*\nConceição,[^,]+,\d+,.*\nLento,[^,]+,,+no mark yet/);
});
