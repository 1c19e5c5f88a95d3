// What the page and its server say to each other. The Go types beside each route declare the same.
import { t } from "web/language.js";
import { reasonIn } from "web/load.js";

/**
 * @typedef {object} About
 * @property {string} file
 * @property {string} language
 * @property {Entry[]} entries The API.
 * @property {{id: string, name: string, group: string, title?: import("web/language.js").Message}[]} rivals A drill has a title.
 * @property {string[]} chosen The ids of the first round's rivals.
 * @property {import("./blocks/api.js").Table} [blocks]
 * @property {number} mostRivals
 * @property {string} seed
 * @property {boolean} hasEditor Whether the server has CodeMirror.
 * @property {boolean} [inCourse]
 * @property {string} [home] The address of the page that leads here.
 * @property {string} [student] Whose page it is, in a class.
 * @property {import("./lesson.js").Lesson} [lesson]
 *
 * @typedef {{name: string, signature: string, help: import("web/language.js").Message, function?: string}} Entry An alias names its function.
 * @typedef {{number: number, kept: string}} Version
 * @typedef {{text: string, base: string}} Edit A text, and the version that it was made from.
 * @typedef {{text: string, version: string, gone?: boolean, unsaved?: Edit}} Source
 * @typedef {{text: string, rivals: string[], seed: string}} Bout All that decides a round.
 *
 * @typedef {object} Finding
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column]
 * @property {"error" | "warning"} severity
 * @property {import("web/language.js").Message} message
 * @property {import("web/language.js").Message} [mend]
 * @property {number} [tick] When it happened in the round that is shown.
 *
 * @typedef {[first: number, last: number]} Span Ticks in a row.
 *
 * @typedef {object} Trace
 * @property {{line: number, function: string, ticks: Span[]}[]} sites Line 0 stands for an unknown one.
 * @property {{line: number, ticks: Span}[]} actions
 * @property {boolean} complete Whether every call has its line.
 * @property {boolean} [pending] It is empty, and has yet to be asked for.
 * @property {boolean} [optimised] The build for debugging played another round, so there are no values.
 * @property {string} stamp Identifies the files that played.
 *
 * @typedef {{findings: Finding[], round?: import("viewer/wire.js").Stretch, trace?: Trace, crash?: Finding, task?: Task}} Played
 * @typedef {Partial<Record<"title" | "task" | "hint", import("web/language.js").Message>>} Task A drill's.
 *
 * @typedef {object} Step One API call, or the crash.
 * @property {number} tick
 * @property {string} words
 * @property {number[]} lines Its own, then those of the calls that led to it.
 * @property {import("web/language.js").Message} [cause] The words of a crash.
 * @property {import("web/language.js").Message} [note] Why it did nothing.
 * @property {"call" | "action" | "crash"} kind
 * @property {Variable[]} variables The global ones.
 * @property {{function: string, variables: Variable[]}[]} [locals] Those of each running function, innermost first.
 *
 * @typedef {{name: string, value: string}} Variable
 *
 * @typedef {{steps: Step[], more: number, running?: Step}} Steps
 * @typedef {{id: string, name: string, wins: number, matches: number, beaten: boolean, loss?: string, miss?: import("web/language.js").Message, next?: string}} Rung
 *   `loss` is a seed, and `next` an address in the course.
 * @typedef {{rungs: Rung[], score: number, problem?: import("web/language.js").Message}} Mark
 */

/** The server's refusal, or with status 0 its silence. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @type {(signal?: AbortSignal | null) => never} */
function noAnswer(signal) {
  signal?.throwIfAborted();
  throw new Refusal(t("gladcode does not answer. What you typed is still here: keep this page open until it is back."), 0);
}

/** In a class, the page's address names an assignment, and so does each of its requests. @param {string} path */
function forAssignment(path) {
  const [address, assignment] = [new URL(path, location.href), new URLSearchParams(location.search).get("assignment")];
  if (assignment) address.searchParams.set("assignment", assignment);
  return address;
}

/** @type {(path: string, request: RequestInit) => Promise<Response>} Throws unless the server accepts it. */
async function send(path, request) {
  const lost = () => noAnswer(request.signal);
  const response = await fetch(forAssignment(path), request).catch(lost);
  if (!response.ok) throw new Refusal(reasonIn(await response.text().catch(lost)), response.status);
  return response;
}

/**
 * Returns the server's answer. A body goes as JSON, or a file as it is.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function ask(method, path, body, options = {}) {
  const response = await send(path, { method, body: body instanceof Blob ? body : JSON.stringify(body), ...options });
  const text = await response.text().catch(() => noAnswer(options.signal));
  options.signal?.throwIfAborted();
  return JSON.parse(text);
}

/**
 * Yields the values of an endpoint.Stream as they come. The caller stops at the one that ends
 * its job, so a stream that runs out before then was cut off.
 * @param {string} path
 * @returns {AsyncGenerator<any>}
 */
export async function* listen(path) {
  const reader = (await send(path, { method: "POST" })).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const chunk = await reader?.read().catch(() => undefined);
    const lines = (unread + (chunk?.value ?? noAnswer())).split("\n");
    unread = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Runs one request at a time: a newer one ends the one before, which then never answers. */
export class Latest {
  #running = new AbortController();

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  ask(method, path, body) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    return new Promise((resolve, reject) => ask(method, path, body, { signal }).then(resolve, (error) => signal.aborted || reject(error)));
  }

  cancel() {
    this.#running.abort();
  }
}
