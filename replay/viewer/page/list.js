import { fill, h, paged } from "./dom.js";
import { icon } from "./icons.js";
import { t, translate } from "./language.js";
import { addressOf } from "./route.js";
import { loadIndex } from "./wire.js";

/**
 * The rounds of a folder, or the rooms of a server, newest first.
 * @param {import("./wire.js").Index} index
 * @param {AbortSignal} signal
 */
export function listPage(index, signal) {
  const holder = h("section");
  let shown = "";
  /** @param {import("./wire.js").Index} latest */
  function show({ rounds, live }) {
    if (shown === JSON.stringify(rounds)) return;
    shown = JSON.stringify(rounds);
    const list = h("ol", "rounds");
    fill(holder, list, rounds.length === 0 && h("p", "quiet", t("No room is open yet.")),
      paged(list, rounds.filter(({ id }) => id).reverse(), ({ id, title, note, state }) =>
        h("li", {}, h("a", { href: addressOf({ round: id }) },
          h("b", {}, live ? translate(title) : title), h("span", `state ${state ?? ""}`, state && translate(state)), h("bdi", "others", note), h("span"), icon("play"))), live ? 500 : 100));
  }
  show(index);
  if (index.live) {
    const refresh = setInterval(() => loadIndex().then(show, (error) => {
      clearInterval(refresh);
      holder.prepend(h("p", "notice", error.message));
    }), 1000);
    signal.addEventListener("abort", () => clearInterval(refresh));
  }
  return h("main", "page", h("header", "masthead", h("p", "eyebrow", index.live ? t("Rooms") : t("Rounds")), h("h1", {}, index.title)), holder);
}
