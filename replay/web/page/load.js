// Loads a page's data: from its server or, in an export, from the page itself.
import { say, t } from "./language.js";

/** Whether the page holds its own data, in elements made by Go's Pack. */
export const exported = document.querySelector('script[type="application/gzip"]') !== null;

/** The server did not answer, so trying again may help. Any other error is a refusal by the server. */
export class Unreachable extends Error {}

/** Returns why a server refused, from its answer. Go's own answers, as to an unknown path, are plain text. @param {string} answer */
export const reasonIn = (answer) => (/^["{]/.test(answer) ? say(JSON.parse(answer)) : answer.trim());

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>}
 */
export async function load(path, signal) {
  if (exported) {
    const packed = document.getElementById(decodeURIComponent(path))?.textContent;
    if (!packed) throw new Error(t("This file does not hold that round."));
    const { body } = await fetch(`data:application/gzip;base64,${packed}`);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
  }
  const lost = () => Promise.reject(new Unreachable(t("gladcode does not answer. If it has stopped, start it again, and open the address that it prints.")));
  const response = await fetch(path, { signal }).catch(lost);
  const body = await response.blob().catch(lost);
  if (!response.ok) throw new Error(reasonIn(await body.text()));
  return body;
}

/** @type {(path: string, signal?: AbortSignal) => Promise<any>} */
export const loadJSON = async (path, signal) => JSON.parse(await (await load(path, signal)).text());
