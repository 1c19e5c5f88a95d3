// Seeded property tests of the editor's modules that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { breakLine } from "workbench/editor/indent.js";
import { formerLines } from "workbench/editor/linemap.js";
import { statementStarts, SYNTAXES, tokenize } from "workbench/editor/tokens.js";
import { noise } from "viewer/paint.js";

/** Returns a function that draws whole numbers below a bound. */
function dice(seed) {
  let draws = 0;
  return (bound) => Math.floor(noise(seed * 1000 + draws++) * bound);
}

const PIECES = [..."\"'`\\#()/*{}.\n\n\t ", "/*", "*/", "//", '"""', "'".repeat(3), "\\\n", "if", "turn", "1.5f", "ação", "e\u0301", "🐉", "\ud83d", "\u2028", "“"];

test("the tokens of any text join to that text, line by line", () => {
  for (let seed = 0; seed < 500; seed++) {
    const draw = dice(seed), source = Array.from({ length: draw(60) }, () => PIECES[draw(PIECES.length)]).join("");
    for (const [language, syntax] of Object.entries(SYNTAXES)) {
      const lines = tokenize(source, syntax, (name) => name === "turn"), where = `seed ${seed}, ${language}`;
      assert.deepEqual(lines.map((tokens) => tokens.map(({ text }) => text).join("")), source.split("\n"), where);
      assert.ok(lines.flat().every(({ kind, text }) => kind && text && (kind !== "api" || text === "turn")), where);
      assert.ok(statementStarts(lines).every((start, index, starts) => start === index || start === starts[index - 1]), where);
    }
  }
});

test("the line map finds, in order, at least every line that an edit left alone", () => {
  for (let seed = 0; seed < 500; seed++) {
    const draw = dice(seed), line = () => `line ${draw(seed % 2 ? 4 : 1000)}`;
    const then = Array.from({ length: draw(30) }, line), left = then.filter(() => draw(4) > 0), now = [...left];
    for (let added = draw(5); added > 0; added--) now.splice(draw(now.length + 1), 0, line());

    const former = formerLines(then, now), found = former.filter(Boolean);
    assert.equal(former.length, now.length, `seed ${seed}`);
    assert.ok(former.every((number, index) => number === 0 || then[number - 1] === now[index]), `seed ${seed}`);
    assert.ok(found.every((number, i) => i === 0 || number > found[i - 1]), `seed ${seed}`);
    assert.ok(found.length >= left.length, `seed ${seed}`);
  }
});

test("Enter indents after a line that opens a block, whatever its comment says", () => {
  for (const [language, text, indent] of [
    ["python", "if x // 2 > 1:", 4], ["python", "if x:# why", 4], ["python", "# steps:", 0], ["python", 'if s == " #":', 4],
    ["c", "if (x) { // why", 4], ["c", "if (x) { /* why */", 4], ["c", "// if (x) {", 0],
  ]) assert.equal(breakLine({ text, start: text.length, end: text.length }, SYNTAXES[language]).insert.length - 1, indent, text);
});
