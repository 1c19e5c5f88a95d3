// The editor of blocks, with their Python beside them. A file whose Python does not match its blocks opens as text.
import { fill, h, statusNotice } from "web/dom.js";
import { plural, t } from "web/language.js";
import { ask } from "../server.js";
import { defineBlocks, ofApi } from "./api.js";
import { Blockly, inject, unseenWorkspace } from "./blockly.js";
import { join, split } from "./comment.js";
import { generate, isDefinition } from "./python.js";

/** @typedef {import("./python.js").Block} Block */

const STYLES = ["error", "warning", "lit", "caller", "picked", "never"];

export class BlockEditor {
  element = h("div", "editor");
  beside = h("div", "beside");
  #canvas = h("div", { class: "canvas", "data-own-keys": "" });
  #problems = h("ul", { class: "findings", "aria-live": "polite" });
  #about;
  #table;
  #makeText;
  #on;
  #toolbox;
  /** Shows the blocks' Python or, when there are none, has the text. */
  #textEditor;
  /** The whole text, with its comment. It is undefined while the file is open as text. @type {string | undefined} */
  #text;
  /** It is made once the canvas has a size. @type {any} */
  #workspace;
  /** The block of each line. @type {(Block | undefined)[]} */
  #owners = [];
  /** @type {import("../editor/editor.js").Marks | undefined} */
  #marks;

  /**
   * @param {import("../wire.js").About} about
   * @param {import("./api.js").Table} table
   * @param {import("../editor/editor.js").MakeEditor} makeText
   * @param {string} text
   * @param {import("../editor/editor.js").Listeners} on
   */
  constructor(about, table, makeText, text, on) {
    this.#about = about;
    this.#table = table;
    this.#makeText = makeText;
    this.#on = on;
    this.#toolbox = defineBlocks(about);
    this.#textEditor = this.#open(text);
    new ResizeObserver(() => this.#canvas.offsetWidth > 0 && this.#fit()).observe(this.#canvas);
  }

  get text() {
    return this.#text ?? this.#textEditor.text;
  }

  /** @param {string} text */
  replace(text) {
    this.#textEditor = this.#open(text);
    this.#on.changed();
  }

  /** Shows a text as blocks if they make its Python, and returns the editor of that. @param {string} text */
  #open(text) {
    const { code, json } = split(text), trial = unseenWorkspace();
    let made;
    try {
      load(trial, text);
      made = generate(trial, this.#about).code;
    } catch {
      // Blockly throws at whatever it cannot read, and the notice below says so.
    }
    trial.dispose();
    const matches = made === code;
    this.#text = matches ? text : undefined;
    this.element.classList.toggle("blocks", matches);
    const typed = matches ? this.#makeText(code, { ...this.#on, changed() {} }, true) : this.#makeText(text, this.#on);
    if (matches) {
      const pane = h("details", { class: "python", open: "" }, h("summary", {}, "Python"), typed.element,
        this.#table.copies && h("button", { class: "button small", onclick: () => this.#continueAsText() }, t("Continue as text")));
      fill(this.element, h("div", {}, this.#canvas, h("div", "side", this.beside, pane)), this.#problems);
      if (this.#workspace) this.#show();
    } else {
      const why = json === undefined ? t("This file has no blocks, so it opens as text.")
        : made === undefined ? t("The blocks in this file's last comment are damaged, or are for another edition, so it opens as text.")
          : t("The Python was changed and no longer matches its blocks, so it opens as text.");
      const back = made && !this.#readOnly && h("button", { class: "button small", onclick: () => this.#on.restore(join(made, JSON.parse(json ?? ""))) }, t("Go back to the blocks"));
      fill(this.element, this.beside, statusNotice(why, " ", back), typed.element);
    }
    return typed;
  }

  get #readOnly() {
    return this.#about.lesson?.readOnly ?? false;
  }

  #fit() {
    if (this.#workspace) return Blockly.svgResize(this.#workspace);
    this.#workspace = inject(this.#canvas, { toolbox: this.#toolbox, readOnly: this.#readOnly });
    this.#workspace.addChangeListener((/** @type {any} */ event) => this.#hear(event));
    this.#show();
  }

  #show() {
    load(this.#workspace, this.text);
    this.#workspace.clearUndo();
    this.#owners = generate(this.#workspace, this.#about).owners;
    this.#findProblems();
    if (this.#marks) this.setMarks(this.#marks);
  }

  /** @param {any} event */
  #hear(event) {
    const workspace = this.#workspace, block = workspace.getBlockById(event.newElementId ?? event.blockId);
    if (event.type === Blockly.Events.SELECTED && block) {
      // A tablet shows no tooltips.
      const name = ofApi.get(block.type)?.name ?? "";
      this.#on.explain({ name, signature: name, help: block.getTooltip() });
    }
    if (event.type === Blockly.Events.CLICK && block && this.#linesOf(block).length > 0) this.#on.clickedLine(this.#linesOf(block)[0]);
    const changes = event.type === Blockly.Events.BLOCK_DRAG || !event.isUiEvent;
    if (!changes || workspace.isDragging() || this.#text === undefined || this.#readOnly) return;
    const { code, owners } = generate(workspace, this.#about), text = join(code, stateOf(workspace));
    this.#owners = owners;
    if (text === this.#text) return;
    this.#text = text;
    const former = this.#textEditor.text.split("\n");
    this.#textEditor.replace(code);
    this.#textEditor.reveal(code.split("\n").findLastIndex((line, i, { length }) => line !== former[former.length - length + i]));
    this.#findProblems();
    this.#on.changed();
  }

  #findProblems() {
    /** @type {Block[]} */
    const tops = this.#workspace.getTopBlocks(true), loose = tops.filter((block) => !isDefinition(block));
    const unfilled = tops.filter(isDefinition).flatMap((block) => block.getDescendants(true)).filter((block) =>
      block.inputList.some((/** @type {any} */ input) => input.type === Blockly.inputs.inputTypes.VALUE && !input.connection.isConnected()));
    for (const block of this.#workspace.getAllBlocks()) {
      block.getSvgRoot().classList.toggle("loose", loose.includes(block));
      block.getSvgRoot().classList.toggle("unfilled", unfilled.includes(block));
    }
    const bytes = new Blob([this.text]).size, { mostBytes } = this.#table;
    /** @type {(words: string, block?: Block) => HTMLElement} */
    const item = (words, block) => h("li", block ? "warning" : "error", h("button", { onclick: () => this.#select(block) }, words));
    fill(this.#problems,
      bytes > mostBytes && item(t("There are too many blocks: the file may have {most} KiB, and would have {size}. Take some out, or continue as text.",
        { most: mostBytes >> 10, size: Math.ceil(bytes / 1024) })),
      loose.length > 0 && item(plural(loose.length,
        "A block is loose, so it never runs. Put it inside setup, loop or a function.", "{n} blocks are loose, so they never run. Put them inside setup, loop or a function."), loose[0]),
      unfilled.length > 0 && item(plural(unfilled.length, "A block has an empty socket. Put a block in it.", "{n} blocks have empty sockets. Put a block in each."), unfilled[0]));
  }

  async #continueAsText() {
    try {
      location.assign(await ask("POST", "copy", { text: split(this.text).code }));
    } catch (error) {
      this.#problems.prepend(h("li", "error", h("button", {}, /** @type {Error} */ (error).message)));
    }
  }

  /** Returns the lines that a block is written on: its own, or those of the block that it is plugged into. @param {Block} block */
  #linesOf(block) {
    while (block.outputConnection && block.getParent() && !this.#owners.includes(block)) block = block.getParent();
    return this.#owners.flatMap((owner, index) => (owner === block ? index : []));
  }

  /** @param {import("../editor/editor.js").Marks} marks */
  setMarks(marks) {
    const last = this.#textEditor.text.split("\n").length;
    this.#textEditor.setMarks({ ...marks, lines: marks.lines.filter(({ index }) => index < last) });
    this.#marks = marks;
    for (const block of (this.#text !== undefined && this.#workspace?.getAllBlocks()) || []) {
      const styles = /** @type {string[]} */ (marks.lines.filter(({ index }) => this.#owners[index] === block).map(({ style }) => style));
      const name = ofApi.get(block.type)?.name, lines = name ? this.#linesOf(block) : [];
      if (name && lines.length > 0 && lines.every((index) => marks.neverRan(name, index, index))) styles.push("never");
      for (const style of STYLES) block.getSvgRoot().classList.toggle(style, styles.includes(style));
    }
  }

  /** @param {number} index */
  reveal(index) {
    this.#textEditor.reveal(index);
    if (this.#text !== undefined) this.#scrollTo(this.#owners[index]);
  }

  /** @type {import("../editor/editor.js").Editor["goTo"]} */
  goTo = (index, column) => (this.#text === undefined ? this.#textEditor.goTo(index, column) : this.#select(this.#owners[index]));

  /** @param {Block | undefined} block */
  #select(block) {
    this.#scrollTo(block);
    if (block) Blockly.getFocusManager().focusNode(block);
  }

  /** @param {Block | undefined} block */
  #scrollTo(block) {
    const inUse = this.#workspace?.isDragging() || Blockly.WidgetDiv.isVisible() || Blockly.DropDownDiv.isVisible();
    if (block && !inUse) this.#workspace.scrollBoundsIntoView(block.getBoundingRectangleWithoutChildren());
  }
}

/** Variables are kept by name, and made again as they are loaded. @param {any} workspace */
const stateOf = (workspace) => ({
  variables: workspace.getVariableMap().getAllVariables().map((/** @type {any} */ variable) => variable.getName()).sort().map((/** @type {string} */ name) => ({ name })),
  blocks: { blocks: workspace.getTopBlocks(true).map((/** @type {Block} */ block) => Blockly.serialization.blocks.save(block, { addCoordinates: true })) },
});

/**
 * It tells no listener, so a file that is only opened stays as it is.
 * @param {any} workspace
 * @param {string} text
 */
function load(workspace, text) {
  Blockly.Events.disable();
  try {
    Blockly.serialization.workspaces.load(JSON.parse(split(text).json ?? ""), workspace);
  } finally {
    Blockly.Events.enable();
  }
}
