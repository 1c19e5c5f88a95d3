import { fill, h, paged, section, setText, statusNotice } from "web/dom.js";
import { nameTag } from "./badges.js";
import { icon } from "web/icons.js";
import { language, say, t, term, whole } from "web/language.js";
import { noAnswer, watchRooms } from "./polling.js";
import { addressOf } from "./route.js";

/** @typedef {import("./wire.js").Listing} Listing */

/**
 * The tournaments and single rounds of a folder, or the rooms of a server, newest first.
 * @param {import("./wire.js").Index} index
 * @param {AbortSignal} signal
 */
export function listPage(index, signal) {
  const { rounds, cups = [], live } = index;
  return h("main", "page", h("header", "masthead", h("h1", {}, index.title)),
    live ? rooms(rounds, signal) : [
      cups.length > 0 && section(t("Tournaments"), ...entries(cups, (cup) => ({ cup }))),
      rounds.length > 0 && section(t("Rounds"), ...entries(rounds, (round) => ({ round }))),
    ]);
}

/**
 * @param {Listing[]} first
 * @param {AbortSignal} signal
 */
function rooms(first, signal) {
  const holder = h("div"), notice = statusNotice();
  let latest = first, shown = "";
  /** @param {Listing[]} listings */
  function show(listings) {
    if (shown === JSON.stringify(listings)) return;
    shown = JSON.stringify(listings);
    fill(holder, listings.length === 0 ? h("p", "quiet", t("No room is open yet.")) : entries(listings, (round) => ({ round }), 500));
  }
  show(first);
  watchRooms((index) => {
    setText(notice, index ? "" : noAnswer());
    // Nothing is known to be live while the server is silent.
    latest = index?.rounds ?? latest.map((room) => ({ ...room, state: room.state === "over" ? "over" : undefined }));
    show(latest);
  }, signal);
  return section(t("Rooms"), notice, holder);
}

/**
 * @param {Listing[]} listings
 * @param {(id: string) => import("./route.js").Route} routeTo
 * @param {number} [pageSize]
 */
function entries(listings, routeTo, pageSize = 30) {
  const list = h("ol", "rounds"), mostNamed = 6;
  return [list, paged(list, listings.toReversed(), ({ id, title, names = [], state, started }) => {
    const joined = [...names.keys()].filter((seat) => names[seat]);
    return h("li", {}, h("a", { href: addressOf(routeTo(id)) },
      h("b", {}, say(title ?? "") || t("Tournament")),
      h("span", `state ${state ?? ""}`, state ? term(state) : started && new Date(started).toLocaleString(language, { dateStyle: "short", timeStyle: "short" })),
      h("span", "others", joined.slice(0, mostNamed).map((seat) => nameTag(names[seat], seat)), joined.length > mostNamed && t("and {n} more", { n: whole(joined.length - mostNamed) })),
      h("span"), icon("play")));
  }, pageSize)];
}
