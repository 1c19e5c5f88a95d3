// A seeded property test of the workbench's line map, which needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { formerLines } from "workbench/linemap.js";
import { noise } from "viewer/paint.js";

/** Returns a function that draws whole numbers below a bound. */
function dice(seed) {
  let draws = 0;
  return (bound) => Math.floor(noise(seed * 1000 + draws++) * bound);
}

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
