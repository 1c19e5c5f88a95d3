// The teacher's buttons for an assignment's sheet of marks, and who they still wait for.
import { fill, h } from "web/dom.js";
import { language, plural, say, t } from "web/language.js";
import { listen } from "workbench/server.js";
import { smallButton } from "./parts.js";

/** @typedef {{waiting: {name: string, matchesLeft: number}[], csv: string, error?: import("web/language.js").Message}} Marking */

const MOST_NAMED = 5;

/** @param {import("./parts.js").Trouble} trouble */
export function marksControls(trouble) {
  let csvSoFar = "";
  const names = h("ul", "quiet");
  const progress = h("div", { class: "marking", hidden: "" }, h("p", {}, t("The marks wait for those who are still playing the ladder:")), names,
    smallButton(t("Download the others now"), () => save("marks-so-far.csv", csvSoFar)));

  /** @param {string} id */
  async function mark(id) {
    for await (const { waiting, csv, error } of /** @type {AsyncGenerator<Marking>} */ (listen(`marks?lang=${language}&assignment=${encodeURIComponent(id)}`))) {
      if (error) throw new Error(say(error));
      if (waiting.length === 0) return save(`marks-${id}.csv`, csv);
      [csvSoFar, progress.hidden] = [csv, false];
      fill(names, waiting.slice(0, MOST_NAMED).map(({ name, matchesLeft }) => h("li", {}, h("bdi", {}, name), ": ", plural(matchesLeft, "{n} duel to go", "{n} duels to go"))),
        waiting.length > MOST_NAMED && h("li", {}, t("and {n} more", { n: waiting.length - MOST_NAMED })));
    }
  }

  /** @param {string} id An assignment's. */
  const buttonFor = (id) => smallButton(t("Download the marks"), trouble.guard(({ currentTarget: button }) => {
    button.disabled = true;
    return mark(id).finally(() => ([button.disabled, progress.hidden] = [false, true]));
  }));
  return { buttonFor, progress };
}

/** @type {(name: string, csv: string) => void} */
function save(name, csv) {
  h("a", { download: name, href: URL.createObjectURL(new Blob([csv], { type: "text/csv" })) }).click();
}
