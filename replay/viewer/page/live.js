// A room of a server: the wait for its players, its round as it grows, and the way to the next.
import { app, fill, h, setText, statusNotice } from "web/dom.js";
import { nameTag } from "./badges.js";
import { Fuse } from "./fuse.js";
import { icon } from "web/icons.js";
import { listenForKeys } from "./keys.js";
import { languageSwitch, say, t } from "web/language.js";
import { noAnswer, rest, untilAnswered, watchRooms } from "./polling.js";
import { loadRound, NEXT_KEYS, roundPage } from "./round-page.js";
import { addressOf } from "./route.js";
import { loadIndex, loadStretch, roundPath } from "./wire.js";

/** @typedef {import("./wire.js").Index} Index */

/** How long a verdict shows before the page goes on to the next room. */
const VERDICT_MS = 8000;

/**
 * Returns a room's page once its round has begun, or nothing if the room is gone, as after a restart of the server.
 * @param {Index} index
 * @param {import("./route.js").Route & {round: string}} route
 * @param {AbortSignal} signal
 */
export async function roomPage(index, route, signal) {
  const id = route.round, path = roundPath(id), room = index.rounds.find((listed) => listed.id === id);
  if (!room) return undefined;
  const title = say(room.title ?? ""), started = new AbortController();
  signal.addEventListener("abort", () => started.abort());
  if (room.state === "waiting") fill(app, waitingRoom(room, started.signal));
  const round = await untilAnswered((attempt) => loadRound(path, attempt), () => {}, signal).finally(() => started.abort()).catch(async (error) => {
    if (signal.aborted || (await loadIndex(signal)).rounds.some((listed) => listed.id === id)) throw error;
  });
  if (!round) return undefined;

  const nextLink = h("a", { class: "button", hidden: "" }, t("Next room"), icon("right"));
  const goOn = () => {
    if (!nextLink.hidden) location.replace(nextLink.href);
  };
  const fuse = new Fuse(VERDICT_MS, goOn, signal);
  // Someone who watches a match live to its end is taken on to the next room.
  let leadsOn = round.live;
  const lightIfDue = () => {
    const isDue = leadsOn && player.playback.ranOut && !nextLink.hidden && player.moment.selected === undefined;
    if (!isDue) fuse.putOut();
    else if (!fuse.isLit) fuse.light();
  };
  const { player, element } = roundPage(round, route, {
    title, subtitle: index.title, up: { list: "" }, nav: [nextLink, fuse.element],
    shortcuts: [[NEXT_KEYS, "N", t("Next room"), goOn]],
    onChange({ playing }) {
      leadsOn &&= round.live || playing || player.playback.ranOut;
      lightIfDue();
    },
  }, signal);

  keepUp(player, path, signal).catch((error) => player.setConnection(false, error.message)).then(() => watchRooms((latest) => {
    const next = latest && nextRoom(latest, id);
    nextLink.hidden = !next;
    if (next) nextLink.href = addressOf({ round: next.id });
    lightIfDue();
  }, signal));
  return element;
}

/**
 * Prefers a match in play, then one that has been played since, and then the room that waits.
 * @param {Index} index
 * @param {string} id
 */
function nextRoom({ rounds }, id) {
  const later = rounds.slice(rounds.findIndex((room) => room.id === id) + 1);
  return rounds.find((room) => room.state === "live" && room.id !== id) ?? later.find((room) => room.state === "over") ?? later.at(-1);
}

/**
 * Appends to a live round until it is over.
 * @param {import("./player.js").Player} player
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function keepUp(player, path, signal) {
  const { round } = player.playback, restMs = 80;
  while (round.live) {
    const stretch = await untilAnswered((attempt) => loadStretch(path, attempt, round.head.next), (isConnected) => player.setConnection(isConnected, isConnected ? "" : noAnswer()), signal);
    if (stretch.next) round.append(stretch);
    else round.finish(stretch);
    player.redraw();
    await rest(restMs);
  }
}

/**
 * @param {import("./wire.js").Listing} room
 * @param {AbortSignal} signal
 */
function waitingRoom({ id, title = "", names = [] }, signal) {
  const seats = h("ol", "seats"), notice = statusNotice();
  /** @param {string[]} joined */
  const showSeats = (joined) => fill(seats, joined.map((name, seat) => h("li", name ? "" : "free", name ? nameTag(name, seat) : t("Free seat"))));
  showSeats(names);
  watchRooms((index) => {
    setText(notice, index ? "" : noAnswer());
    if (index) showSeats(index.rounds.find((room) => room.id === id)?.names ?? []);
  }, signal);
  listenForKeys([], signal);
  return h("main", "page show",
    h("header", "masthead", h("p", "eyebrow", say(title)), h("h1", {}, t("Waiting for the players")), h("p", {}, t("The round shows here as soon as it starts."))),
    seats, notice, h("div", "actions", h("a", { class: "button", href: addressOf({ list: "" }) }, t("All rooms"))), h("div", "top-corner", languageSwitch()));
}
