// A program in blocks is its Python, and then a comment that holds the blocks as Blockly's JSON.

const HEADING = "# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.";
const COMMENT = /^# gladcode blocks:.*((?:\n#.*)*)/m;

/** Returns the text without the comment, and the comment's JSON if it has one. @param {string} text */
export function split(text) {
  const found = COMMENT.exec(text);
  if (!found) return { code: text, json: undefined };
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return { code: `${(before.trimEnd() + after).trimEnd()}\n`, json: found[1].replace(/\n#|\s/g, "") };
}

/** Writes a letter as JSON and Python both read it. @param {string} letter */
export const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

/**
 * The JSON is ASCII without spaces, so no editor's encoding or trimming changes it. Ids are left out: they are long, and random.
 * @param {string} code
 * @param {object} state
 */
export function join(code, state) {
  const json = JSON.stringify(state, (key, value) => (key === "id" || (key === "type" && value === "") ? undefined : value))
    .replace(/[^!-~]/g, escaped);
  return `${code}\n\n${HEADING}\n${json.replace(/.{1,118}/g, "# $&\n")}`;
}
