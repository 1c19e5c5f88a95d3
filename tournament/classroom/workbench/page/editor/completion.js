// Offers the API's names and the student's own, and tells which name of the API to explain.
import { acceptCompletion, autocompletion, currentCompletions, selectedCompletion, setSelectedCompletion } from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { isInProse, namesIn } from "./syntax.js";

/** @typedef {import("../wire.js").Entry} Entry */

/**
 * @param {Map<string, Entry>} entries The API, by name.
 * @param {(entry: Entry | undefined) => void} explain
 */
export function completion(entries, explain) {
  const ofApi = [...entries.values()].map(({ name, signature }) => ({ label: name, detail: signature.match(/\(.*?\)/)?.[0] }));
  return [
    // Nothing is chosen at first, so Enter breaks the line unless the arrows have chosen something.
    autocompletion({ override: [(context) => offer(context, entries, ofApi)], selectOnOpen: false, icons: false, activateOnTypingDelay: 0, interactionDelay: 0 }),
    Prec.high(keymap.of([{ key: "Tab", run: takeOffer }])),
    EditorView.updateListener.of(({ state, transactions }) => transactions.length > 0 && explain(entryAtCaret(state, entries))),
  ];
}

/**
 * @param {import("@codemirror/autocomplete").CompletionContext} context
 * @param {Map<string, Entry>} entries
 * @param {import("@codemirror/autocomplete").Completion[]} ofApi
 */
function offer(context, entries, ofApi) {
  const { state, pos, explicit } = context, word = context.matchBefore(/[\p{L}\p{M}\p{N}_]+/u);
  if (isInProse(state, pos) || (word ? /^\d/.test(word.text) : !explicit)) return null;
  const others = namesIn(state, { from: 0, to: state.doc.length }).filter(({ name, node }) => !entries.has(name) && (pos < node.from || pos > node.to));
  const own = [...new Set(others.map(({ name }) => name))].map((label) => ({ label, boost: 1 }));
  // CodeMirror would also match letters that are scattered over a name, and so open a list at nearly every word.
  const typed = word?.text.toLowerCase() ?? "";
  return { from: word?.from ?? pos, options: [...own, ...ofApi].filter(({ label }) => label.toLowerCase().includes(typed)) };
}

/** Takes the chosen offer, or else the first. @param {EditorView} view */
function takeOffer(view) {
  if (currentCompletions(view.state).length > 0 && !selectedCompletion(view.state)) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

/**
 * Returns the entry that Tab would take, or that the caret is on, or in whose brackets it is.
 * @param {import("@codemirror/state").EditorState} state
 * @param {Map<string, Entry>} entries
 */
function entryAtCaret(state, entries) {
  const { head } = state.selection.main, word = state.wordAt(head), offered = selectedCompletion(state) ?? currentCompletions(state)[0];
  return [offered?.label, word && state.sliceDoc(word.from, word.to), ...openCalls(state.sliceDoc(state.doc.lineAt(head).from, head))].map((name) => entries.get(name ?? "")).find(Boolean);
}

/** Lists the calls whose brackets are still open, from the inside out. The syntax tree has no call until they close. @param {string} text */
function openCalls(text) {
  const open = [];
  for (const [bracket, name] of text.matchAll(/\b(\w+)\(|[()]/g)) {
    if (bracket === ")") open.shift();
    else open.unshift(name);
  }
  return open;
}
