// Translates words that Go wrote. They come with their values filled in, so each text of the catalogue is a pattern to match.

/** Where a text takes a value, such as {name}. */
export const PLACE = /\{(\w+)\}/g;

/** A text of the catalogue has at most so many clauses, with those of the names in it. */
const MOST_CLAUSES = 6;
/** No line of ours is longer. A compiler's or a program's may be, and would only slow the patterns. */
const LONGEST_LINE = 2000;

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

/**
 * Returns a function that translates by a catalogue. What a place named {phrase…} holds is
 * translated in turn. What the catalogue does not know stays English.
 * @param {Record<string, string>} catalogue
 */
export function translator(catalogue) {
  /** @type {[RegExp, string][] | undefined} The one with most fixed text first, since it is the most exact. */
  let patterns;

  /** @type {(english: string) => string | undefined} Translates one whole text of the catalogue, if it is one. */
  function match(english) {
    if (Object.hasOwn(catalogue, english)) return catalogue[english];
    patterns ??= Object.entries(catalogue).filter(([key]) => key.search(PLACE) >= 0)
      .sort(([a], [b]) => b.replace(PLACE, "").length - a.replace(PLACE, "").length).map(([key, translated]) => [patternOf(key), translated]);
    for (const [pattern, translated] of patterns) {
      const values = pattern.exec(english)?.groups;
      if (values) return translated.replace(PLACE, (_, name) => (name.startsWith("phrase") ? translate(values[name]) : values[name]));
    }
    return undefined;
  }

  /** @type {(line: string) => string} Translates "file:line: cause: mend", by taking the longest known run of clauses each time. */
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

  /** @type {(english: string) => string} */
  const translate = (english) => english.replace(/\S(?:.*\S)?/g, (line) => (line.length > LONGEST_LINE ? line : translateLine(line)));
  return translate;
}
