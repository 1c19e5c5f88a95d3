// Tests of the modules that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { askedColour, colourOf } from "viewer/colours.js";
import { sight } from "viewer/games/gladiator/sight.js";
import { afterLanding } from "viewer/games/gladiator2/landing.js";
import { Timetable } from "viewer/games/gladiator2/timetable.js";
import { History } from "viewer/games/grid/history.js";
import { cutName, isFound } from "viewer/names.js";
import { noise } from "viewer/paint.js";
import { layOut, overlap } from "viewer/plate-layout.js";
import { completeEvent, eventReader, Round } from "viewer/round.js";

test("a plate's name is whole, or cut once and numbered", () => {
  const names = ["Ana", "Os Gladiadores I", "João Pedro da Silva Santos", "🐉".repeat(20)];
  assert.deepEqual(names.map((name, master) => cutName(name, master, 14)), ["Ana", "Os Gladiadores I", "João Pedro… #3", `${"🐉".repeat(10)}… #4`]);
  assert.equal(cutName(names[2], 2, 26), names[2]);
});

test("served marines have the colours that they are named after, and rivals never the same", () => {
  const coloursOf = (game, ...names) => names.map((_, at) => colourOf(askedColour(game, names.map((name) => ({ name })), at) ?? at));
  const strongest = (colour) => ["red", "green", "blue"][[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)).reduce((best, value, i, all) => (value > all[best] ? i : best), 0)];
  const blues = coloursOf("marines", "Blue 1", "Blue 2");
  assert.deepEqual(blues.map(strongest), ["blue", "blue"]);
  assert.notEqual(blues[0], blues[1]);
  assert.deepEqual(coloursOf("marines", "Red 3", "Green 4").map(strongest), ["red", "green"]);
  assert.deepEqual(coloursOf("grid", "Blue 1", "Blue 2"), coloursOf("marines", "Sniper", "Dodger 2"));
});

test("a search minds neither case nor accents", () => {
  assert.deepEqual(["joao", " JOÃO ", "conceicao", "joana"].map((typed) => isFound("João da Conceição", typed)), [true, true, true, false]);
});

test("forty plates find room as their owners pile up, and none covers another or a body", () => {
  const area = { left: 0, top: 0, right: 960, bottom: 960 }, held = new Map();
  for (let spread = 900; spread > 20; spread *= 0.93) {
    const wishes = Array.from({ length: 40 }, (_, id) => ({ id, x: 480 + spread * (noise(id) - 0.5), y: 480 + spread * (noise(id + 50) - 0.5), width: 70 + 60 * noise(id + 99), height: 24 }));
    const bodies = wishes.map(({ x, y }) => ({ left: x - 15, right: x + 15, top: y + 2, bottom: y + 50 }));
    const boxes = layOut(wishes, { area, bodies, em: 15 }, held);
    boxes.forEach((box, i) => {
      assert.ok(box && box.left >= 0 && box.top >= 0 && box.right <= 960.001 && box.bottom <= 960.001, `plate ${i} at a spread of ${spread}`);
      assert.ok(![...boxes.slice(0, i), ...bodies].some((other) => overlap(box, other)));
    });
  }
});

test("sight from rounded rows is never wrong, and is in doubt only at the edge", () => {
  const logged = ({ x, y, heading }) => ({ x: +x.toFixed(1), y: +y.toFixed(1), heading: +heading.toFixed(1), invisibleTime: 0 });
  const told = { yes: 0, no: 0, maybe: 0 };
  for (let i = 0; i < 100_000; i++) {
    const random = (key) => noise(8 * i + key), [range, degrees] = [[9, 90], [9, 120], [1, 20], [12, 360]][i % 4];
    const own = { x: 25 * random(0), y: 25 * random(1), heading: 360 * random(2) };
    const paces = range * (i % 3 ? 1.5 * random(3) : 0.95 + 0.1 * random(3)), aside = i % 5 ? 360 * random(4) - 180 : Math.min(degrees / 2 + 4 * random(4) - 2, 180);
    const bearing = ((own.heading + aside) * Math.PI) / 180, other = { x: own.x + paces * Math.sin(bearing), y: own.y - paces * Math.cos(bearing), heading: 0 };
    const answer = sight(logged(own), logged(other), range, degrees), truth = paces <= range && Math.abs(aside) <= degrees / 2;
    told[answer]++;
    assert.notEqual(answer, truth ? "no" : "yes", `case ${i}`);
    const toEdge = Math.min(Math.abs(paces - range), paces * Math.abs((Math.abs(aside) - degrees / 2) * Math.PI) / 180, paces - 0.3);
    if (answer === "maybe") assert.ok(toEdge < 0.35, `case ${i} is ${toEdge} from the edge`);
  }
  assert.ok(Object.values(told).every((count) => count > 10_000), JSON.stringify(told));
});

test("second edition: speech ends or is replaced, a stun lengthens a wind-up, and potions run out", () => {
  const timetable = new Timetable({
    events: [
      { tick: 1, kind: "slots", text: "pot-hp-1,pot-hp-1,pot-xp-1" },
      { tick: 1, kind: "speech", text: "olá", seconds: 3 },
      { tick: 5, kind: "wind-up", what: "melee", seconds: 0.4 },
      { tick: 9, kind: "attack", what: "melee" },
      { tick: 20, kind: "wind-up", what: "arrow", seconds: 0.4 },
      { tick: 39, kind: "attack", what: "arrow" },
      { tick: 40, kind: "speech", text: "ai", seconds: 3 },
      { tick: 45, kind: "speech", seconds: 3 },
      { tick: 50, kind: "potion", what: "pot-hp-1" },
    ].map((event) => completeEvent({ ...event, id: 0 })),
  });
  assert.deepEqual([30, 31, 44, 45].map((tick) => timetable.speech(0, tick)), ["olá", "", "ai", ""]);
  assert.deepEqual([4, 5, 8, 9, 30, 39].map((tick) => timetable.windUp(0, tick)?.due), [undefined, 9, 9, undefined, 39, undefined]);
  assert.deepEqual([49, 50].map((tick) => timetable.potions(0, tick).join()), ["pot-hp-1,pot-hp-1,pot-xp-1", "pot-hp-1,pot-xp-1"]);
});

test("second edition: programs see the world after the next tick's wind-ups have landed", () => {
  const figure = { unit: { id: 1 }, x: 1, y: 2, dead: false, row: { x: 1, y: 2, invisibleTime: 0 } };
  const after = (event) => afterLanding(figure, [completeEvent({ tick: 1, id: 1, ...event })]);
  assert.deepEqual(after({ kind: "teleport", to: [7, 8] }).row, { x: 7, y: 8, invisibleTime: 0 });
  assert.ok(after({ kind: "ability", what: "ambush" }).row.invisibleTime > 0);
  assert.ok(after({ kind: "death", what: "melee" }).dead);
  for (const event of [{ kind: "death", what: "arrow" }, { kind: "wind-up", what: "ambush" }, { kind: "teleport", id: 0 }]) assert.equal(after(event), figure);
});

test("a growing round's events are read once, unless an earlier one comes", () => {
  const round = new Round({ hasEvents: true, seats: [], columns: [], rows: [], events: [] }), heard = [];
  const read = eventReader(round, () => heard.push("start"), ({ tick }) => heard.push(tick));
  for (const ticks of [[1, 3], [], [3, 4], [2]]) {
    round.append({ ...round.head, events: ticks.map((tick) => ({ tick, kind: "pod" })) });
    read();
  }
  assert.deepEqual(heard, ["start", 1, 3, 3, 4, "start", 1, 2, 3, 3, 4]);
});

test("grid: a bot remembers pods as its scans found them", () => {
  const scan = (tick, at) => ({ tick, kind: "ability", what: "scan", id: 0, amount: 1, at });
  const history = new History({
    head: { hasEvents: true },
    facts: () => ["#######", "#*.*.*#", "#######"],
    events: [
      { tick: 1, kind: "eat", id: 1, at: [1, 1] },
      scan(1, [2, 1]),
      { tick: 1, kind: "eat", id: 2, at: [3, 1] },
      { tick: 1, kind: "pod", at: [1, 1] },
      scan(2, [4, 1]),
    ].map(completeEvent),
  });
  const columns = (pods) => pods.map(({ x }) => x).sort();
  assert.deepEqual([0, 1].map((tick) => columns(history.podsAt(tick))), [[1, 3, 5], [1, 5]]);
  assert.deepEqual([1, 2].map((tick) => columns(history.seenIn(history.scansBy(0, tick)).pods)), [[3], [5]]);
});
