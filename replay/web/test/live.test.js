import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { atTick, browserTest, build, press } from "./harness.js";

/** Stands between the page and its server, so that a test can cut the line, hang it, or plug it into another server. */
async function cable(t, address) {
  const sockets = new Set();
  let isCut = false, isHung = false;
  const server = net.createServer((near) => {
    if (isCut) return near.destroy();
    if (isHung) return sockets.add(near.on("error", () => {}));
    const far = net.connect(Number(new URL(address).port), "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) sockets.add(from.on("error", () => {}).on("close", () => to.destroy()).pipe(to));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = (wanted) => {
    isCut = wanted;
    sockets.forEach((socket) => socket.destroy());
  };
  const hang = (wanted) => {
    isHung = wanted;
    sockets.forEach((socket) => (wanted ? socket.unpipe() : socket.destroy()));
  };
  const plugInto = (other) => {
    address = other;
    cut(false);
  };
  t.after(() => (cut(true), server.close()));
  return { address: `http://127.0.0.1:${server.address().port}/`, cut, hang, plugInto };
}

const onlyLostConnections = (problems) => assert.deepEqual(problems.splice(0).filter((problem) => !/net::ERR_/.test(problem)), []);

browserTest("a live round is followed, paused, caught up with after a drop, ended, and left for the next", async ({ t, page, launch, problems }) => {
  const { input, output } = await launch(build("./replay/web/test/testdata/room"), []), line = await cable(t, output);
  await page.goto(`${line.address}#list`);
  await page.getByRole("link", { name: /Room 1.*waiting.*Stays/ }).click();
  await page.getByText("Waiting for the players").waitFor();
  assert.equal(await page.locator(".eyebrow").textContent(), "Room 1");
  assert.deepEqual(await page.locator(".seats li").allTextContents(), ["Stays", "Free seat"]);

  input.write("5\n");
  await atTick(page, 5);
  line.cut(true);
  await page.getByText("No answer from gladcode").waitFor();
  await page.getByRole("button", { name: "Live" }).waitFor({ state: "hidden" });
  input.write("300\n");
  line.cut(false);
  await atTick(page, 305);
  assert.equal(await page.locator(".stage .notice").textContent(), "");

  await press(page, "ArrowLeft");
  input.write("400\n");
  await page.locator(".chart[aria-valuemax='120.0']").waitFor();
  await atTick(page, 304);
  await page.getByRole("button", { name: "Live" }).click();
  await atTick(page, 705);

  input.write("0\n");
  await page.locator(".verdict", { hasText: /Stays.*forfeited/ }).waitFor();
  await press(page, "0"); // while one is inspected, the page does not go on by itself
  assert.match(await page.locator(".feed").innerText(), /Leaves\s+fell\s+forfeit: it went home/);
  const nextRoom = page.getByRole("link", { name: "Next room" });
  await nextRoom.waitFor();
  line.cut(true);
  await nextRoom.waitFor({ state: "hidden" });
  line.cut(false);
  await nextRoom.click();
  await page.getByText("Room 2").waitFor();

  await page.getByRole("link", { name: "All rooms" }).click();
  await page.locator(".state.waiting").waitFor();
  line.cut(true);
  await page.getByText("No answer from gladcode").waitFor();
  assert.deepEqual(await page.locator(".state").allTextContents(), ["", "over"]);
  await page.goto("about:blank");
  onlyLostConnections(problems);
});

browserTest("the page sees the end of a server's last match", async ({ page, launch, problems }) => {
  const { input, output } = await launch(build("./replay/web/test/testdata/room"), ["last"]);
  await page.goto(output);
  input.write("5\n");
  await atTick(page, 5);
  input.write("1\n0\n"); // the end comes while the page rests between two requests
  await page.locator(".verdict", { hasText: "Stays" }).waitFor();
  assert.equal(await page.locator(".stage .notice").textContent(), "");
  await page.goto("about:blank");
  onlyLostConnections(problems);
});

browserTest("one who waits follows a restarted server, and the Live lamp goes out while it hangs", async ({ t, page, launch, problems }) => {
  const room = build("./replay/web/test/testdata/room"), line = await cable(t, (await launch(room, [])).output);
  await page.goto(`${line.address}#list`);
  await page.getByRole("link", { name: /Room 1/ }).click();
  await page.getByText("Waiting for the players").waitFor();
  const { input, output } = await launch(room, []);
  line.plugInto(output);
  input.write("5\n");
  await atTick(page, 5);

  line.hang(true);
  await page.getByText("No answer from gladcode").waitFor();
  await page.getByRole("button", { name: "Live" }).waitFor({ state: "hidden" });
  input.write("5\n");
  line.hang(false);
  await atTick(page, 10);
  await page.getByRole("button", { name: "Live" }).waitFor();
  await page.goto("about:blank");
  onlyLostConnections(problems.filter((problem) => !/404/.test(problem)));
  problems.length = 0;
});
