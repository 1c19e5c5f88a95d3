// The class's address: the way in, or a student's own programs.
import { alertNotice, app, fill } from "web/dom.js";
import { ask } from "workbench/server.js";
import { homePage } from "./home.js";
import { joinPage } from "./join.js";

/** The id of the student whose page this is, or "" on the way in. */
let owner = "";

async function open() {
  try {
    const { title, student } = await ask("GET", "door");
    owner = student;
    document.title = `${title} · gladcode`;
    fill(app, student ? await homePage(title, student, open) : joinPage(title, open));
  } catch (error) {
    fill(app, alertNotice(/** @type {Error} */ (error).message));
  }
}

// Coming back from the workbench may show a page that the browser kept.
addEventListener("pageshow", ({ persisted }) => persisted && open());
// A tab that was left open must not show its student's key to whoever has signed in since.
document.addEventListener("visibilitychange", () => document.hidden || ask("GET", "door").then(({ student }) => (student === owner ? undefined : open()), () => {}));
open();
