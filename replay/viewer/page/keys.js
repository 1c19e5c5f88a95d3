// Keyboard shortcuts. They are off while a dialog is open.
import { isDialogOpen, openDialog } from "web/dialog.js";
import { h } from "web/dom.js";
import { t } from "web/language.js";

/** @typedef {[keys: string[], shown: string, meaning: string, act: (event: KeyboardEvent) => void]} Shortcut Letters are in lower case. */

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {}); // a frame or a phone may refuse
}

/**
 * Acts on keys until the signal ends. Of two shortcuts with one key, the earlier has it.
 * @param {Shortcut[]} given
 * @param {AbortSignal} signal
 * @returns {() => void} Shows the list of keys.
 */
export function listenForKeys(given, signal) {
  /** @type {Shortcut[]} */
  const shortcuts = [...given, [["f"], "F", t("Full screen"), toggleFullScreen], [["?"], "?", t("Show these keys"), showKeys]];
  const owner = (/** @type {string} */ key) => shortcuts.find(([keys]) => keys.includes(key));
  function showKeys() {
    const working = shortcuts.filter((shortcut) => owner(shortcut[0][0]) === shortcut);
    openDialog(t("Keys"), h("dl", "keys", working.flatMap(([, shown, meaning]) => [h("dt", {}, h("kbd", {}, shown)), h("dd", {}, meaning)])));
  }
  addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key, shortcut = owner(key);
    if (!shortcut || isForAnother(event)) return;
    event.preventDefault();
    shortcut[3](new KeyboardEvent(event.type, { key, shiftKey: event.shiftKey, repeat: event.repeat }));
  }, { signal });
  signal.addEventListener("abort", () => document.querySelector("dialog:not(.outlasts-round)")?.remove());
  return showKeys;
}

/**
 * Whether a key is meant for the browser, a dialog, a text field, an element with
 * data-own-keys, or the scrolling of one with data-scrolls.
 * @param {KeyboardEvent} event
 */
function isForAnother(event) {
  const withAltGr = event.getModifierState("AltGraph"); // many keyboards need it for [ and ]
  const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector) !== null;
  return ((event.ctrlKey || event.metaKey || event.altKey) && !withAltGr) || event.defaultPrevented || isDialogOpen()
    || within("textarea, input:not([type=checkbox]), [contenteditable], [data-own-keys]")
    || (within("[data-scrolls]") && SCROLLING_KEYS.includes(event.key));
}
