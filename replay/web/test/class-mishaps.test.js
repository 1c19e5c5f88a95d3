// A class on shared browsers and a poor network.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { browserTest, press } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("void setup() {}\nvoid loop() {}\n") });

browserTest("nothing shows as done that is not, and a refused page leads back", async ({ page, newPage, start, dir, problems }) => {
  const { url, code, teacher: teachersLink } = JSON.parse(await start("class", "3B", "--listen", "127.0.0.1:0", "--no-open", "--json"));
  const join = async (name) => {
    await page.fill("[name=code]", code);
    await page.fill("[name=name]", name);
    await press(page, "Enter");
    await button(page, "Sair").waitFor();
  };
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${url}/?lang=pt`);
  await join("Ana Conceição");
  await page.setInputFiles("[type=file]", [file("notas.txt"), file("bot.c")]);
  await page.getByRole("alert").getByText("notas.txt: Dê um nome").waitFor();

  await page.route("**/as/**", (route) => route.abort());
  await page.getByLabel("Entregue").click();
  await page.getByRole("alert").getByText("não responde").waitFor();
  assert.equal(await page.getByLabel("Entregue").isChecked(), false);
  await page.unroute("**/as/**");
  await page.getByLabel("Entregue").click();
  await page.getByText("a entrega é atualizada").waitFor();

  await page.fill("[name=name]", "novo");
  await button(page, "Criar").click();
  await page.locator(".bar-top").getByText("Ana Conceição").waitFor();
  const anasBench = page.url(), [ana] = readdirSync(path.join(dir, "3B/students"));
  assert.match(readFileSync(path.join(dir, "3B/students", ana, "programs/novo.c"), "utf8"), /^\/\/ Um gladiador/);
  await page.getByRole("link", { name: "Turma" }).click();
  await button(page, "Sair").click();
  await join("Bia");
  for (const [address, words] of [[`${url}/programs/novo.c/bench/`, "Essa página não existe"], [anasBench, "de outro estudante"]]) {
    await page.goto(address);
    await page.getByRole("alert").getByText(words).waitFor();
  }
  assert.equal(await page.getByRole("link", { name: "Voltar à página inicial" }).evaluate((link) => link.href), `${url}/`);

  const teacher = await newPage();
  let asked = "";
  teacher.on("dialog", (dialog) => (asked = dialog.message()) && dialog.accept());
  await teacher.goto(teachersLink);
  await teacher.route("**/joining", (route) => route.abort());
  await teacher.getByLabel("Close joining").click();
  await teacher.getByRole("alert").getByText("does not answer").waitFor();
  assert.equal(await teacher.getByLabel("Close joining").isChecked(), false);
  await button(teacher, "Remove").first().click();
  await button(teacher, "Bring back").click();
  assert.match(asked, /^Ana Conceição has handed in bot\.c/);
  await teacher.getByText("2 students have joined").waitFor();
  assert.deepEqual(problems.splice(0).filter((problem) => !problem.startsWith("Failed to load resource")), []);
});
