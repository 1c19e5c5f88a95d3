// Questions about a source that CodeMirror's syntax tree answers, in any of our languages.
import { syntaxTree } from "@codemirror/language";

/**
 * @typedef {import("@codemirror/state").EditorState} State
 * @typedef {import("@lezer/common").SyntaxNode} SyntaxNode
 */

// Each grammar has its own words for these.
const NAME = /^(Identifier|(Field|Type|Bound)Identifier|(Variable|Property|Field|Def)Name|VariableDefinition)$/;
const PROSE = /Comment$|String|^CharLiteral$/;
const STATEMENT = /(Statement|Declaration|Definition|Decl|Body|Block)$/;

/**
 * Lists the names of variables, functions and the like in a stretch of the text.
 * @param {State} state
 * @param {{from: number, to: number}} stretch
 */
export function namesIn(state, { from, to }) {
  /** @type {{name: string, node: SyntaxNode}[]} */
  const names = [];
  syntaxTree(state).iterate({ from, to, enter: (at) => void (NAME.test(at.name) && names.push({ name: state.sliceDoc(at.from, at.to), node: at.node })) });
  return names;
}

/** @type {(state: State, position: number) => boolean} Whether it is in a comment or a string. */
export const isInProse = (state, position) => PROSE.test(syntaxTree(state).resolveInner(position, -1).name);

/** Returns the whole expression that a node is in. A compiler may book a call to any of its lines. @param {SyntaxNode} node */
export function expressionOf(node) {
  while (node.parent?.parent && !STATEMENT.test(node.parent.name)) node = node.parent;
  return node;
}
