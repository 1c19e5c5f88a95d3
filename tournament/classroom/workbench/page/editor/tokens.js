// Splits a source into what the editor colours. It judges no program: compilers do that.

/**
 * @typedef {"comment" | "string" | "directive" | "number" | "keyword" | "api" | "name" | "plain"} Kind
 * @typedef {{kind: Kind, text: string}} Token
 *
 * @typedef {object} Syntax
 * @property {RegExp} pattern One named group for each kind that it finds. Any other word is a name.
 * @property {Set<string>} keywords
 * @property {RegExp} opensBlock Matches a line, without its comment, after which the next is indented.
 */

const NUMBER = String.raw`(?<number>\.?\d[\w.]*)`;
const NAME = String.raw`(?<name>[\p{L}_][\p{L}\p{M}\p{N}_]*)`;
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'`;
const SLASH_COMMENT = String.raw`(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|(?![^])))`;

/**
 * @param {string[]} patterns
 * @param {string} keywords
 * @param {RegExp} opensBlock
 * @returns {Syntax}
 */
const syntax = (patterns, keywords, opensBlock = /[{([]$/) => ({
  pattern: new RegExp([...patterns, NUMBER, NAME].join("|"), "gmu"),
  keywords: new Set(keywords.split(" ")),
  opensBlock,
});

/** By the names that `gladcode new --lang` takes. @type {Record<string, Syntax>} */
export const SYNTAXES = {
  c: syntax([SLASH_COMMENT, `(?<string>${QUOTED})`, String.raw`(?<directive>^[ \t]*#(?:\\\n|[^\n/]|\/(?![/*]))*)`],
    "bool break case char const continue default do double else enum extern false float for goto if int long return short signed sizeof static struct switch true typedef union unsigned void while"),
  python: syntax(["(?<comment>#.*)", String.raw`(?<string>"""[^]*?(?:"""|(?![^]))|'''[^]*?(?:'''|(?![^]))|${QUOTED})`],
    "False None True and as assert break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield",
    /[:{([]$/),
  go: syntax([SLASH_COMMENT, `(?<string>${QUOTED}|\`[^\`]*\`)`],
    "break case const continue default defer else false for func if import interface map nil package range return struct switch true type var"),
  rust: syntax([SLASH_COMMENT, String.raw`(?<string>"(?:\\[^]|[^"\\])*"?|'(?:\\.|[^'\\\n])')`],
    "as break const continue else enum false fn for if impl in let loop match mod mut pub return self static struct true unsafe use while"),
  assemblyscript: syntax([SLASH_COMMENT, `(?<string>${QUOTED}|\`[^\`]*\`)`],
    "break case class const continue default do else enum export false for from function if import let new null return switch this true var void while"),
};

/**
 * Returns the tokens of each line. Joined, they are the source again.
 * @param {string} source
 * @param {Syntax} syntax
 * @param {(name: string) => boolean} isApi
 */
export function tokenize(source, { pattern, keywords }, isApi) {
  /** @type {Token[][]} */
  const lines = [[]];
  /** @type {(kind: Kind, text: string) => void} */
  const add = (kind, text) => text.split("\n").forEach((part, i) => {
    if (i > 0) lines.push([]);
    if (part) lines[lines.length - 1].push({ kind, text: part });
  });

  let done = 0;
  for (const { 0: text, index, groups = {} } of source.matchAll(pattern)) {
    add("plain", source.slice(done, index));
    const kind = /** @type {Kind} */ (Object.keys(groups).find((name) => groups[name] !== undefined));
    if (kind !== "name") add(kind, text);
    else add(keywords.has(text) ? "keyword" : isApi(text) ? "api" : "name", text);
    done = index + text.length;
  }
  add("plain", source.slice(done));
  return lines;
}

/**
 * Returns, for each line, the index of the line on which its open parenthesis began, or else its own.
 * Interpreters book a call to any line of such a stretch.
 * @param {Token[][]} lines
 */
export function statementStarts(lines) {
  let depth = 0, start = 0;
  return lines.map((tokens, index) => {
    if (depth === 0) start = index;
    for (const { kind, text } of tokens) {
      if (kind === "plain") for (const char of text) depth = Math.max(depth + Number(char === "(") - Number(char === ")"), 0);
    }
    return start;
  });
}
