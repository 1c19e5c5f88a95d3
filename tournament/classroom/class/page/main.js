// The class's address: the way in, or a student's own programs.
import { fill, h } from "web/dom.js";
import { ask } from "workbench/server.js";
import { homePage } from "./home.js";
import { joinPage } from "./join.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

async function open() {
  try {
    const { title, signedIn } = await ask("GET", "door");
    document.title = `${title} · gladcode`;
    fill(app, signedIn ? await homePage(title, open) : joinPage(title, open));
  } catch (error) {
    fill(app, h("p", { class: "notice", role: "alert" }, /** @type {Error} */ (error).message));
  }
}

// Coming back from the workbench may show a page that the browser kept.
addEventListener("pageshow", ({ persisted }) => persisted && open());
open();
