// Asks the server, for the workbench and for the pages of a class or a course.
import { t } from "web/language.js";
import { reasonIn } from "web/load.js";

/** The status with which the server refuses to overwrite something. */
export const CONFLICT = 409;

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
 * Yields the values of an web.Stream as they come. The caller stops at the one that ends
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

/**
 * Asks again every so often, whenever the page is in view.
 * @param {number} ms
 * @param {() => Promise<unknown>} refresh
 * @param {() => boolean} goesOn
 */
export async function poll(ms, refresh, goesOn = () => true) {
  do {
    await new Promise((resume) => setTimeout(resume, ms));
    if (goesOn() && !document.hidden) await refresh();
  } while (goesOn());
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
