// Turns blocks into Python. It depends on nothing but how they are joined: not on their places, ids or language.
// A saved file opens as blocks only while this gives its Python again, so a change here needs a way to open older files.
import { ofApi } from "./api.js";
import { Blockly, python, unseenWorkspace } from "./blockly.js";
import { escaped } from "./comment.js";

/** @typedef {any} Block */

const { Order } = python;
const EMPTY = unseenWorkspace();

/** @type {(a: string, b: string) => number} */
const inOrder = (a, b) => Number(a > b) - Number(a < b);

/** Whether a block is setup, loop or a function. @param {Block} block */
export const isDefinition = (block) => !block.outputConnection && !block.previousConnection;

/** Blockly's own would turn "força" into "for_C3_A7a", and number namesakes in the order in which blocks were made. */
class Names extends Blockly.Names {
  #taken;

  /** @param {string} reserved */
  constructor(reserved) {
    super(reserved);
    this.#taken = new Set(reserved.split(","));
  }

  populateVariables() {}

  populateProcedures() {}

  /** @param {string} typed */
  getDistinctName(typed) {
    const stem = typed.normalize("NFKC").replace(/[\P{XID_Continue}\p{Cf}]+/gu, "_").replace(/^_+|_+$/g, "").replace(/^(?!\p{XID_Start})/u, "my_");
    let name = stem;
    for (let n = 2; this.#taken.has(name); n++) name = `${stem}_${n}`;
    this.#taken.add(name);
    return name;
  }
}

class Generator extends python.PythonGenerator {
  /** The blocks that have made lines. While the code is being made, each line ends in a NUL and its block's index here. @type {Block[]} */
  owners = [];

  /** @param {string[]} apiNames */
  constructor(apiNames) {
    super();
    this.INDENT = "    ";
    this.addReservedWords([...apiNames, "async,await,const,math,random,Number,setup,loop,found,found_x,found_y"].join());
    this.nameDB_ = new Names(this.RESERVED_WORDS_);
    Object.assign(this.forBlock, python.pythonGenerator.forBlock, {
      found_x: () => ["found_x", Order.ATOMIC],
      found_y: () => ["found_y", Order.ATOMIC],
      math_change: (/** @type {Block} */ block) => `${this.getVariableName(block.getFieldValue("VAR"))} += ${this.valueToCode(block, "DELTA", Order.NONE) || 0}\n`,
    });
    for (const [type, func] of ofApi) this.forBlock[type] = (/** @type {Block} */ block) => this.#call(block, func);
  }

  /**
   * @param {Block} block
   * @param {Partial<import("./api.js").Func>} func
   */
  #call(block, { name, params, finds }) {
    const call = params ? `${name}(${params.map((param) => this.valueToCode(block, param.name, Order.NONE) || 0).join(", ")})` : name;
    const code = finds ? `found(${call})` : call;
    return block.outputConnection ? [code, Order.FUNCTION_CALL] : `${code}\n`;
  }

  /** What could end a line or the text, or cannot be seen, is escaped. @param {string} text */
  quote_(text) {
    const escape = (/** @type {string} */ letter) => (letter === "\n" ? "\\n" : escaped(letter));
    return `'${text.replace(/['\\]/g, "\\$&").replace(/\p{Cs}/gu, "\ufffd").replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069\ufeff]/gu, escape)}'`;
  }

  /** @type {(block: Block, code: string, thisOnly?: boolean) => string} Blockly calls it with each block's code. */
  scrub_(block, code, thisOnly) {
    return super.scrub_(block, block.outputConnection ? code : this.#own(block, code), thisOnly);
  }

  /** @type {(block: Block, code: string) => string} Gives a block the lines that no inner block has. An if's go to its conditions. */
  #own(block, code) {
    let branch = 0;
    return code.replace(/^[^\0\n]+$/gm, (line) => {
      const condition = block.type === "controls_if" && /^(el)?if /.test(line) && block.getInputTargetBlock(`IF${branch++}`);
      return `${line}\0${this.owners.push(condition || block) - 1}`;
    });
  }

  /**
   * @param {any} workspace
   * @param {string} finder
   */
  program(workspace, finder) {
    const nameOf = (/** @type {Block} */ block) => block.getFieldValue("NAME");
    const definitions = workspace.getTopBlocks().filter((/** @type {Block} */ block) => isDefinition(block) && !block.isInsertionMarker());
    const functions = definitions.filter((/** @type {Block} */ block) => block.getField("NAME"))
      .sort((/** @type {Block} */ a, /** @type {Block} */ b) => inOrder(nameOf(a), nameOf(b)));
    /** @type {Block[]} */
    const all = [...functions, ...workspace.getBlocksByType("setup"), ...workspace.getBlocksByType("loop")];
    const inside = all.flatMap((block) => block.getDescendants());

    // Blockly's init would name the variables of loose blocks too, and start each as None.
    this.init(EMPTY);
    this.nameDB_.setVariableMap(workspace.getVariableMap());
    variablesOf(inside).forEach((name) => this.getVariableName(name));
    functions.forEach((/** @type {Block} */ block) => this.getProcedureName(nameOf(block)));
    const shared = [...new Set(all.flatMap((block) => sharedBy(block, block.getDescendants())))].sort(inOrder);
    const parts = [
      shared.map((name) => `${this.getVariableName(name)} = 0\n`).join(""),
      inside.some((block) => /** @type {any} */ (ofApi.get(block.type))?.finds || block.type.startsWith("found_")) ? finder : "",
      ...all.map((block) => this.#own(block, this.#definition(block))),
    ];
    const imports = this.finish("").trim();
    return [`from gladcode import *\n${imports && `${imports}\n`}`, ...parts].filter(Boolean).join("\n\n");
  }

  /** Variables are global, so that they keep their values from one loop to the next. @param {Block} block */
  #definition(block) {
    const own = block.getField("NAME"), names = (/** @type {string[]} */ typed) => typed.map((name) => this.getVariableName(name)).join(", ");
    const set = names(sharedBy(block, block.getDescendants().filter((/** @type {Block} */ inner) => inner.type !== "variables_get")));
    const input = own ? "STACK" : "DO", result = block.getInput("RETURN") && (this.valueToCode(block, "RETURN", Order.NONE) || "0");
    const body = (block.getInput(input) ? this.statementToCode(block, input) : "") + (result ? `    return ${result}\n` : "");
    return `def ${own ? this.getProcedureName(own.getValue()) : block.type}(${names(paramsOf(block))}):\n${set && `    global ${set}\n`}${body || this.PASS}`;
  }
}

/** @type {(block: Block) => string[]} */
const paramsOf = (block) => block.getVarModels().map((/** @type {any} */ variable) => variable.getName());

/** @type {(blocks: Block[]) => string[]} A call's variables are only the names of its function's parameters. */
const variablesOf = (blocks) => [...new Set(blocks.filter((block) => !block.getProcedureCall).flatMap(paramsOf))].sort(inOrder);

/** @type {(definition: Block, blocks: Block[]) => string[]} The variables of some blocks that are not their function's parameters. */
const sharedBy = (definition, blocks) => variablesOf(blocks).filter((name) => !paramsOf(definition).includes(name));

/**
 * Returns the Python, and the block of each of its lines, if it has one.
 * @param {any} workspace
 * @param {import("../wire.js").About} about
 */
export function generate(workspace, { entries, blocks }) {
  const generator = new Generator(entries.map(({ name }) => name));
  const lines = generator.program(workspace, blocks?.finder ?? "").split("\n").map((line) => line.split("\0"));
  return { code: lines.map(([line]) => line).join("\n"), owners: lines.map(([, owner]) => generator.owners[Number(owner)]) };
}
