// Opens the workbench on the file that its server has.
import { fill, h } from "web/dom.js";
import { ask } from "./server.js";
import { Workbench } from "./workbench.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

try {
  const [about, source] = await Promise.all([ask("GET", "about"), ask("GET", "source")]);
  document.title = `${about.file} · gladcode`;
  fill(app, new Workbench(about, source).element);
} catch (error) {
  fill(app, h("p", { class: "notice", role: "alert" }, /** @type {Error} */ (error).message));
  throw error;
}
