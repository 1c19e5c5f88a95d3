// Makes a block for each row of the game's API table, and the toolbox.
import { say, t, term } from "web/language.js";
import { Blockly } from "./blockly.js";

/**
 * @typedef {object} Table
 * @property {boolean} installed Whether the server has Blockly.
 * @property {boolean} asked Whether the file was opened with --blocks.
 * @property {boolean} copies Whether the server can keep a copy as another program.
 * @property {string} finder The Python that keeps what a finder found.
 * @property {number} mostBytes
 * @property {Func[]} funcs
 *
 * @typedef {{name: string, group: string, params: {name: string, type: string}[], does: boolean, finds: boolean, result?: string}} Func
 */

/** The API's functions and constants, by the types of their blocks. @type {Map<string, Func | {name: string}>} */
export const ofApi = new Map();

const HUES = [20, 45, 195, 355, 310, 140, 175, 95, 250, 70];
/** What a new block has in its sockets, by the parameter's name. Other numbers start at 1. @type {Record<string, number>} */
const FIRST_VALUES = { x: 12, y: 12, degrees: 45, points: 5 };

/** @type {(type: string, values?: Record<string, number | string>, more?: object) => object} A toolbox's block, with values to type over. */
const offer = (type, values = {}, more = {}) => ({
  kind: "block", type, ...more,
  inputs: Object.fromEntries(Object.entries(values).map(([name, value]) =>
    [name, { shadow: typeof value === "string" ? { type: "text", fields: { TEXT: value } } : { type: "math_number", fields: { NUM: value } } }])),
});

/** Defines the blocks, and returns the toolbox. @param {import("../wire.js").About} about */
export function defineBlocks({ entries, blocks }) {
  const define = (/** @type {object} */ block) => Blockly.common.defineBlocksWithJsonArray([block]);
  const funcs = blocks?.funcs ?? [], groups = [...new Set(funcs.map(({ group }) => group))];
  for (const [type, message0] of [["setup", t("setup: once, at the start")], ["loop", t("loop: again and again")]]) {
    define({ type, message0, message1: "%1", args1: [{ type: "input_statement", name: "DO" }], colour: 35 });
  }
  for (const axis of ["x", "y"]) {
    define({ type: `found_${axis}`, message0: t("{axis} found", { axis }), output: "Number", colour: 175, tooltip: t("Where the last thing that was found is, or 0 before any.") });
  }

  /** @type {(shape: "do" | "get", func: Func, colour: number) => object} */
  const blockOf = (shape, func, colour) => {
    const { name, params, finds, result } = func, type = `${shape}_${name}`, help = say(entries.find((entry) => entry.name === name)?.help ?? "");
    ofApi.set(type, func);
    define({
      type, colour, inputsInline: true, tooltip: finds ? `${help} ${t("The place is then in “x found” and “y found”.")}` : help,
      message0: [finds && result ? t("{finder} finds one", { finder: name }) : name, ...params.map((param, i) => `${term(param.name)} %${i + 1}`)].join(" "),
      args0: params.map((param) => ({ type: "input_value", name: param.name, check: param.type === "String" ? null : param.type })),
      ...(shape === "do" ? { previousStatement: null, nextStatement: null } : { output: result }),
    });
    return offer(type, Object.fromEntries(params.map((param) => [param.name, param.type === "String" ? "" : FIRST_VALUES[param.name] ?? 1])));
  };
  const constants = entries.filter((entry) => !entry.function).map(({ name, help }) => {
    ofApi.set(`get_${name}`, { name });
    define({ type: `get_${name}`, message0: name, output: "Number", style: "math_blocks", tooltip: say(help) });
    return offer(`get_${name}`);
  });

  /** @type {(name: string, style: string, contents: object[] | string) => object} */
  const own = (name, style, contents) => ({ kind: "category", name, categorystyle: `${style}_category`, [typeof contents === "string" ? "custom" : "contents"]: contents });
  return {
    kind: "categoryToolbox",
    contents: [
      ...groups.map((group, i) => {
        const members = funcs.filter((func) => func.group === group), colour = HUES[i % HUES.length];
        const places = members.some(({ finds }) => finds) ? [offer("found_x"), offer("found_y")] : [];
        // A function that has both an effect and a result gets a block of each shape.
        const doing = members.filter(({ does }) => does).map((func) => blockOf("do", func, colour));
        const telling = members.filter(({ result }) => result).map((func) => blockOf("get", func, colour));
        return { kind: "category", name: term(group), colour, contents: [...places, ...doing, ...telling] };
      }),
      { kind: "sep" },
      own(t("Logic"), "logic", [offer("controls_if"), offer("controls_if", {}, { extraState: { hasElse: true } }),
        offer("logic_compare", { A: 0, B: 0 }), offer("logic_operation"), offer("logic_negate"), offer("logic_boolean")]),
      own(t("Loops"), "loop", [offer("controls_repeat_ext", { TIMES: 4 }), offer("controls_whileUntil"),
        offer("controls_for", { FROM: 1, TO: 10, BY: 1 }), offer("controls_forEach"), offer("controls_flow_statements")]),
      own(t("Numbers"), "math", [offer("math_number"), offer("math_arithmetic", { A: 1, B: 1 }), offer("math_single", { NUM: 9 }), offer("math_trig", { NUM: 45 }),
        offer("math_round", { NUM: 3.1 }), offer("math_modulo", { DIVIDEND: 7, DIVISOR: 2 }), offer("math_number_property", { NUMBER_TO_CHECK: 0 }),
        offer("math_random_int", { FROM: 1, TO: 10 }), ...constants]),
      own(t("Texts"), "text", [offer("text_print", { TEXT: "" }), offer("text"), offer("text_join")]),
      own(t("Lists"), "list", [offer("lists_create_with"), offer("lists_repeat", { NUM: 5 }), offer("lists_length"), offer("lists_isEmpty"),
        offer("lists_indexOf"), offer("lists_getIndex", { AT: 0 }), offer("lists_setIndex", { AT: 0 })]),
      own(t("Variables"), "variable", "VARIABLE"),
      own(t("Functions"), "procedure", "PROCEDURE"),
    ],
  };
}
