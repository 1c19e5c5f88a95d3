// The list of errors, warnings and calls that did nothing.
import { fill, h } from "web/dom.js";
import { say, t } from "web/language.js";
import { seconds } from "viewer/words.js";

/** @typedef {import("./wire.js").Finding} Finding */

/**
 * @param {HTMLElement} list
 * @param {Finding[]} findings
 * @param {string} file The one in the editor.
 * @param {(finding: Finding) => void} open
 */
export function showFindings(list, findings, file, open) {
  fill(list, findings.map((finding) => {
    const { message, mend, line, tick } = finding;
    const place = finding.file === file ? line && t("Line {line}", { line }) : [finding.file, line].filter(Boolean).join(":");
    return h("li", finding.severity, h("button", { onclick: () => open(finding) },
      h("b", {}, [place, tick && `${seconds(tick)} s`].filter(Boolean).join(", ")), " ", say(message), mend && ` — ${say(mend)}`));
  }));
}
