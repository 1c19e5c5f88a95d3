// Keeps asking a live server, which may stop, hang or come back.
import { t } from "web/language.js";
import { Unreachable } from "web/load.js";
import { loadIndex } from "./wire.js";

const RETRY_MS = 500, POLL_MS = 1000;
/** A server that takes longer over its list of rooms has hung. */
const PATIENCE_MS = 4000;

/** @param {number} ms */
export const rest = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Returns the list of rooms, or nothing if the server does not answer. */
const askForRooms = () => loadIndex(AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);

/**
 * Asks for the list of rooms again and again, until the signal ends.
 * @param {(index: import("./wire.js").Index | undefined) => void} hear Gets nothing while the server does not answer.
 * @param {AbortSignal} signal
 */
export async function watchRooms(hear, signal) {
  while (!signal.aborted) {
    const index = await askForRooms();
    if (!signal.aborted) hear(index);
    await rest(POLL_MS);
  }
}

export const noAnswer = () => t("No answer from gladcode. Trying again…");

/**
 * Asks until the server answers, however long that takes.
 * @template Answer
 * @param {(signal: AbortSignal) => Promise<Answer>} ask
 * @param {(isConnected: boolean) => void} hear
 * @param {AbortSignal} signal
 */
export async function untilAnswered(ask, hear, signal) {
  for (;;) {
    const attempt = new AbortController(), endAttempt = () => attempt.abort();
    signal.throwIfAborted();
    signal.addEventListener("abort", endAttempt, { signal: attempt.signal });
    // A room with no news may take long to answer, but the list of rooms always answers at once. If it does not, the server has hung.
    rest(POLL_MS).then(() => watchRooms((index) => index || endAttempt(), attempt.signal));
    try {
      return await ask(attempt.signal);
    } catch (error) {
      if (signal.aborted || !(error instanceof Unreachable || attempt.signal.aborted)) throw error;
    } finally {
      endAttempt();
    }
    do {
      hear(false);
      await rest(RETRY_MS);
      signal.throwIfAborted();
    } while (!(await askForRooms()));
    hear(true);
  }
}
