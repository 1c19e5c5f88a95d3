// Every text on a page comes through here. The English is written where it is
// used, and is the key to the Brazilian Portuguese in a part's texts.json.

/** @type {{page: Record<string, string>, go: Record<string, string>}} */
const catalogue = JSON.parse(document.getElementById("texts")?.textContent ?? "");

/** The address's "?lang=" decides, or else the first of the two that the browser asks for. */
export const language = [new URLSearchParams(location.search).get("lang"), ...navigator.languages]
  .find((tag) => /^(en|pt)\b/.test(tag ?? ""))?.startsWith("pt") ? "pt-BR" : "en";
document.documentElement.lang = language;

const PLACE = /\{(\w+)\}/g;

/** @param {string} english */
function lookUp(english) {
  if (language === "en") return english;
  if (!Object.hasOwn(catalogue.page, english)) console.error(`The catalogue lacks: ${english}`);
  return catalogue.page[english] ?? english;
}

/** @type {(text: string, values: Record<string, string | number>) => string} */
const filledIn = (text, values) => text.replace(PLACE, (_, name) => String(values[name]));

/**
 * Returns a text in the page's language.
 * @param {string} english A literal in double quotes, which is how the catalogue's test finds it.
 * @param {Record<string, string | number>} [values] For its places, such as {name}.
 */
export const t = (english, values) => (values ? filledIn(lookUp(english), values) : lookUp(english));

/**
 * Returns a text whose places hold elements, as children for one.
 * @template Value
 * @param {string} english
 * @param {Record<string, Value>} values
 */
export const rich = (english, values) => lookUp(english).split(PLACE).map((piece, i) => (i % 2 ? values[piece] : piece));

/**
 * Decimals keep their point in both languages, as in logs and programs, so thousands never get one.
 * @param {number} n
 */
export const whole = (n) => n.toLocaleString("en").replaceAll(",", language === "en" ? "," : "\u202f");

/**
 * Returns the text that fits a number, with the number in its {n}.
 * @param {number} n
 * @param {string} one
 * @param {string} other
 * @param {Record<string, string | number>} [values]
 */
export const plural = (n, one, other, values) => filledIn(lookUp(n === 1 ? one : other), { ...values, n: whole(n) });

/**
 * Turns a text of the catalogue into a pattern. A place named {word…} takes no spaces. The others stop
 * at ": ", where the next clause begins, unless the text ends in a full stop or a bracket that closes the place.
 * @param {string} english
 */
function patternOf(english) {
  const anyText = /(\.|\(\{\w+\}\))$/.test(english) ? ".+?" : "(?:(?!: ).)+?";
  const escaped = english.replace(/[.*+?^$()|[\]\\]|\{(?!\w+\})/g, "\\$&");
  return new RegExp(`^${escaped.replace(PLACE, (_, name) => `(?<${name}>${name.startsWith("word") ? "\\S+?" : anyText})`)}$`);
}

/** @type {[RegExp, string][] | undefined} The one with most fixed text first, since it is the most exact. */
let patterns;

/**
 * Returns the Portuguese for one text of the catalogue, if it is one.
 * @param {string} english
 * @returns {string | undefined}
 */
function match(english) {
  if (Object.hasOwn(catalogue.go, english)) return catalogue.go[english];
  patterns ??= Object.entries(catalogue.go).filter(([key]) => key.search(PLACE) >= 0)
    .sort(([a], [b]) => b.replace(PLACE, "").length - a.replace(PLACE, "").length).map(([key, portuguese]) => [patternOf(key), portuguese]);
  for (const [pattern, portuguese] of patterns) {
    const values = pattern.exec(english)?.groups;
    if (values) return portuguese.replace(PLACE, (_, name) => (name.startsWith("phrase") ? translate(values[name]) : values[name]));
  }
  return undefined;
}

/** A text of the catalogue has at most so many clauses, with those of the names in it. */
const MOST_CLAUSES = 6;

/**
 * Translates "file:line: cause: mend", by taking the longest known run of clauses each time.
 * @param {string} line
 */
function translateLine(line) {
  const clauses = line.split(": "), translated = [];
  while (clauses.length > 0) {
    const runs = clauses.slice(0, MOST_CLAUSES).map((_, last) => clauses.slice(0, last + 1).join(": "));
    // A lone word among clauses is a name, such as a file's, unless it is a diagnostic's severity.
    const found = runs.map((run) => (run === line || run === "warning" || run.includes(" ") ? match(run) : undefined));
    const last = Math.max(found.findLastIndex(Boolean), 0);
    translated.push(found[last] ?? clauses[0]);
    clauses.splice(0, last + 1);
  }
  return translated.join(": ");
}

/** No line of ours is longer. A compiler's or a program's may be, and would only slow the patterns. */
const LONGEST_LINE = 2000;

/**
 * Translates words that Go wrote, such as a cause of death or a note in a stored record. What a
 * place named {phrase…} holds is translated in turn. What the catalogue does not know stays English.
 * @param {string} english
 * @returns {string}
 */
export function translate(english) {
  if (language === "en") return english;
  return english.replace(/\S(?:.*\S)?/g, (line) => (line.length > LONGEST_LINE ? line : translateLine(line)));
}

/** Translates markup that Go wrote: an element gets the text that its data-t names, with its other data as the values. */
export function translateMarkup() {
  for (const element of document.querySelectorAll("[data-t]")) {
    const values = /** @type {Record<string, string>} */ (/** @type {HTMLElement} */ (element).dataset);
    element.textContent = filledIn(lookUp(values.t), values);
  }
}

/** Returns the button that loads the same address in the other language. */
export function languageSwitch() {
  const [tag, name] = language === "en" ? ["pt", "Português"] : ["en", "English"];
  const button = Object.assign(document.createElement("button"), { className: "icon language", lang: tag, title: name, textContent: tag.toUpperCase() });
  button.setAttribute("aria-label", name);
  button.addEventListener("click", () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", tag);
    location.replace(address);
  });
  return button;
}
