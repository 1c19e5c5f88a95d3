// The page in place of one that the server refuses, as after a sign-out or a restart.
import { alertNotice, app, fill, h } from "./dom.js";
import { languageSwitch, say, t } from "./language.js";

fill(app, h("main", "refused",
  alertNotice(say(JSON.parse(document.getElementById("error")?.textContent ?? ""))),
  h("a", { class: "button main", href: "/" }, t("Back to the first page")), languageSwitch()));
