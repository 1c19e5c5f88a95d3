// Loads Blockly from our server, in the page's language. Its types would bring jsdom with them, so its objects are `any`.
import { h } from "web/dom.js";
import { language } from "web/language.js";

const folder = import.meta.resolve("blockly/");
const files = ["blockly_compressed.js", "blocks_compressed.js", "python_compressed.js", `msg/${language.toLowerCase()}.js`];
await Promise.all(files.map((file) => new Promise((resolve, reject) => {
  const script = h("script", { src: folder + file, onload: resolve, onerror: () => reject(new Error(`${folder}${file} did not load`)) });
  script.async = false; // they load together, and run in order
  document.head.append(script);
})));

export const { Blockly, python } = /** @type {any} */ (globalThis);

const theme = Blockly.Theme.defineTheme("gladcode", {
  base: Blockly.Themes.Classic,
  componentStyles: {
    workspaceBackgroundColour: "#120d0b", toolboxBackgroundColour: "#1c1512", toolboxForegroundColour: "#f4eadb",
    flyoutBackgroundColour: "#2a201a", flyoutOpacity: 0.96, scrollbarColour: "#6b5745", insertionMarkerColour: "#fff",
  },
  fontStyle: { family: "system-ui, sans-serif", size: 11 },
});

/** A list's first item is number 0, as in the Python beside it. */
const COUNTING = { oneBasedIndex: false };

export const unseenWorkspace = () => new Blockly.Workspace(new Blockly.Options(COUNTING));

/**
 * Makes a workspace in an element that is on the page.
 * @param {HTMLElement} element
 * @param {{toolbox?: object, readOnly: boolean}} options
 */
export function inject(element, options) {
  // Blockly has no option for a nonce, so the <style> elements that it makes here are given the page's.
  const { nonce } = /** @type {HTMLElement} */ (document.querySelector("style[nonce]")), create = document.createElement;
  document.createElement = (/** @type {string} */ tag) => Object.assign(create.call(document, tag), tag === "style" && { nonce });
  try {
    // With comments on, each function would get one in the page's language, and the Python would depend on it.
    return Blockly.inject(element, {
      ...options, ...COUNTING, theme, renderer: "thrasos", media: `${folder}media/`, sounds: false, comments: false, disable: false, collapse: false,
      trashcan: true, maxTrashcanContents: 0, zoom: { controls: true, pinch: true, startScale: element.offsetWidth < 580 ? 0.75 : 0.9 },
      move: { scrollbars: true, drag: true, wheel: true },
    });
  } finally {
    Reflect.deleteProperty(document, "createElement");
  }
}
