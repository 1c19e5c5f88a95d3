// Opens the workbench on the file that its server has.
import { alertNotice, app, fill } from "web/dom.js";
import { loadEditor } from "./editor/editor.js";
import { ask, Refusal } from "./server.js";
import { workbench } from "./workbench.js";

try {
  const [about, source] = await Promise.all([ask("GET", "about"), ask("GET", "source")]);
  document.title = `${about.file} · gladcode`;
  fill(app, workbench(about, source, await loadEditor(about, source)));
} catch (error) {
  fill(app, alertNotice(/** @type {Error} */ (error).message));
  if (!(error instanceof Refusal)) throw error; // a fault of the page belongs in the console too
}
