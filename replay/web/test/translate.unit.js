// translate, with every part's catalogue at once, as no page has more.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { translator } from "../page/translator.js";

const parts = ["replay/web", "tournament/phrasebook", "tournament/classroom/workbench", "tournament/classroom/class", "tournament/report"];
const go = Object.assign({}, ...parts.map((part) => JSON.parse(readFileSync(new URL(`../../../${part}/page/texts.json`, import.meta.url))).go));
const translate = translator(go);

test("no text is taken for another", () => {
  const filled = (text) => text.replace(/\{(\w+)\}/g, "<$1>");
  for (const [english, portuguese] of Object.entries(go)) assert.equal(translate(filled(english)), filled(portuguese));
});

test("each clause and each inner phrase is translated, and nothing else", () => {
  for (const [english, portuguese] of [
    ["Left out: wall: during setup it divided by zero", "Ficou de fora: wall: ao iniciar, o programa dividiu por zero"],
    ["a.c:3: warning: abs drops the fraction: use fabs", "a.c:3: aviso: abs descarta a parte fracionária: use a função fabs"],
    ["a.c: it is not a file\n    in f (a.c:1), called from setup (a.c:2)", "a.c: não é um arquivo\n    em f (a.c:1), chamada por setup (a.c:2)"],
    ["wall and Ana: too little AP share first place.", "wall e Ana: too little AP dividem o primeiro lugar."],
    ["the module has more than 9 tables: make it smaller", "o módulo tem mais de 9 tabelas: diminua-o"],
    ["variable 'x' may be uninitialized when used here", "variable 'x' may be uninitialized when used here"],
  ]) assert.equal(translate(english), portuguese);
});
