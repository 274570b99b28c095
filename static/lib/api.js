// Calls the public API. Addresses are relative, so the explorer also works under a path prefix.

import { keyHeader } from "./key.js";
import { calmed } from "./titles.js";

/** @import { Named, Query } from "./types.js" */

/** Milliseconds between requests to a server that is on its first load. */
export const LOADING_PAUSE = 2000;

/** A request that failed. `explain` puts it into words. */
export class Problem extends Error {
  /**
   * @param {{
   *   code?: string, status?: number, address?: string, parameter?: string, detail?: string, suggestions?: Named[],
   * }} problem
   */
  constructor({ code = "", status = 0, address = "", parameter = "", detail = "", suggestions = [] }) {
    super(`${status} ${code} ${address}`);
    this.code = code;
    this.status = status;
    this.address = address;
    this.parameter = parameter;
    this.detail = detail;
    this.suggestions = suggestions;
  }

  /** Whether it ends by itself, so that the request is worth repeating. */
  get isPassing() {
    return this.code === "loading" || this.code === "not_ready";
  }
}

/**
 * Sets these parameters, and removes those that are empty. A list repeats its parameter.
 * @param {string} address
 * @param {Query} query
 */
export function withQuery(address, query) {
  const [path, held] = address.split("?");
  const params = new URLSearchParams(held);
  const all = new Map([
    ...[...params.keys()].map((name) => /** @type {const} */ ([name, params.getAll(name)])),
    ...Object.entries(query),
  ]);
  const pairs = [...all].flatMap(([name, value]) => [value].flat().map((one) => [name, String(one ?? "")]));
  const text = new URLSearchParams(pairs.filter(([, value]) => value !== "")).toString();
  return text ? `${path}?${text}` : path;
}

/**
 * @param {string[]} segments Each may hold any character.
 * @param {Query} [query]
 */
export function api(segments, query = {}) {
  return withQuery(`v1/${segments.map(encodeURIComponent).join("/")}`, query);
}

/** @type {(value?: unknown) => void} */
let lockOut;
/** Settles when the server first asks for a key that this browser does not have. */
export const lockedOut = new Promise((resolve) => (lockOut = resolve));

/**
 * Rejects once `signal` is aborted, so a stale answer is never used.
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function request(address, read, signal) {
  const headers = { Accept: "application/json", ...keyHeader };
  const response = await fetch(address, { signal, headers }).catch(() => null);
  const body = await (response?.ok ? read(response) : response?.json())?.catch(() => null);
  signal?.throwIfAborted();
  if (!response) throw new Problem({ code: "unreachable" });
  if (response.ok && body) return body;
  if (body?.code === "unauthorized") lockOut();
  // A proxy's error page is not problem+json, and so has no code.
  throw new Problem({ ...body, address, status: response.status });
}

/** @type {(key: string, value: unknown) => unknown} */
const calmTitles = (key, value) =>
  (key === "title" || key === "container") && typeof value === "string" ? calmed(value) : value;

/**
 * The answer, with no title left in capitals.
 * @param {string} address
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function get(address, signal) {
  // A reviver takes seconds over the links of a large map, which has no titles.
  const parse = (/** @type {string} */ text) =>
    JSON.parse(text, /"(title|container)":/.test(text) ? calmTitles : undefined);
  return request(address, async (response) => parse(await response.text()), signal);
}

/** @param {string} address */
export function getFile(address) {
  return request(address, (response) => response.blob());
}
