// Rounds and tournaments for the browser tests.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const samples = ["ram", "ember", "shade", "hawk", "blink", "bastion", "brute", "jackal", "lancer", "pyre", "viper", "warlock"];
export const hostile = "</script><img src=x onerror=alert(1)>";

/** Returns the id by which addresses name a log or a record. */
export const idOf = (file) => path.basename(file).split(".")[0];

/** Plays a tournament of so many masters, and returns its record and the record's path. */
export function run({ gladcode, sample, dir }, masters, { format = "classic", firstBot, nameOf = (i) => (i === 1 ? hostile : `Master ${i}.`), seed = "1" } = {}) {
  const lines = [`name = "${hostile}"`, `format = "${format}"`];
  for (let i = 0; i < masters; i++) {
    const bots = [0, 1, 2].map((j) => JSON.stringify(sample(samples[(i * 5 + j) % samples.length])));
    if (i === 0 && firstBot) bots[0] = firstBot;
    lines.push("[[master]]", `name = "${nameOf(i)}"`, `gladiators = [${bots}]`);
  }
  writeFileSync(path.join(dir, "tournament.toml"), lines.join("\n"));
  const file = path.join(dir, JSON.parse(gladcode("run", "--seed", seed, "--json")).record);
  return { file, record: JSON.parse(readFileSync(file, "utf8")) };
}

/** Plays one round of samples, and returns its result with its files, its events, and its log's lines split into fields. */
export function fight({ gladcode, sample, dir }, names, ...flags) {
  const result = JSON.parse(gladcode("fight", ...names.map(sample), "--json", ...flags));
  const file = path.resolve(dir, result.log), eventsFile = file.replace(/txt$/, "events.jsonl");
  const linesOf = (name) => readFileSync(name, "utf8").trim().split("\n");
  return { ...result, eventsFile, events: linesOf(eventsFile).map((line) => JSON.parse(line)), rows: linesOf(file).map((line) => line.split("|")) };
}

/** Names as a class has them: long, accented, and alike until late. */
export const studentName = (i) =>
  `${["Maria Eduarda", "João Pedro", "Ana Luíza", "Conceição"][i % 4]} de Oliveira ${["Albuquerque", "Gonçalves"][(i >> 2) % 2]} ${["Silva", "Souza", "Araújo", "Brandão", "Peçanha"][(i >> 3) % 5]}`;

/** A row of a gladiator that stands still. */
export const row = (time, id, { x, y, heading = 0, hp = 100, invisible = 0, action = 10 }) =>
  `${time}|${id}|1|5|5|5|1.50|1.00|1.00|${x}|${y}|${heading}|0.00|${hp}|100.00|50.00|100.00|[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,${invisible}],[0.00,0.0]|${action}\n`;

/** Writes a gladiator round by hand, as a.txt. rowsAt returns each gladiator's state on a tick. */
export function writeRound(dir, names, ticks, rowsAt, events) {
  const rows = Array.from({ length: ticks }, (_, i) => rowsAt(i + 1).map((state, id) => row(((i + 1) / 10).toFixed(1), id, state)).join(""));
  writeFileSync(path.join(dir, "a.txt"), `#SETUP\n${names.length}\n${names.map((name) => `${name}|5|5|\n`).join("")}#BEGIN SIMULATION\n${rows.join("")}`);
  const about = { kind: "round", format: 1, game: "gladiator", seats: names.map((name) => ({ name })) };
  writeFileSync(path.join(dir, "a.events.jsonl"), [about, ...events, { tick: ticks, kind: "end", id: -1 }].map((event) => JSON.stringify(event) + "\n").join(""));
}
