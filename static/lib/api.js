// Calls the public API. Addresses are relative, so the explorer also works under a path prefix.

import { forgetToken, keyHeader, token } from "./key.js";
import { calmed } from "./titles.js";

/** @import { List, Named, Query } from "./types.js" */

/** Milliseconds between requests to a server that is on its first load. */
export const LOADING_PAUSE = 2000;
export const WHOLE_PAGE = 1000;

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
  throw refusal(address, response.status, body);
}

/**
 * @param {string} address
 * @param {number} status
 * @param {{code?: string} | null | undefined} body A proxy's error page is not problem+json, and so has no code.
 */
function refusal(address, status, body) {
  if (body?.code === "unauthorized") (token ? forgetToken : lockOut)();
  return new Problem({ ...body, address, status });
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

/**
 * Waits out the server's first load, and its reading of a large collection. Null if the server is down, which the view reports.
 * @param {string} address
 * @returns {Promise<any>}
 */
export async function getPatiently(address) {
  try {
    return await get(address);
  } catch (error) {
    if (!["loading", "deadline_exceeded"].includes(/** @type {Problem} */ (error).code)) return null;
    await new Promise((resolve) => setTimeout(resolve, LOADING_PAUSE));
    return getPatiently(address);
  }
}

/**
 * Follows a list's cursors, until it ends or has given enough.
 * @template Item
 * @param {List<Item>} list
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function rowsOf(list, address, signal, enough = Infinity) {
  const rows = [...list.results];
  while (list.meta.next_cursor && rows.length < enough) {
    list = await get(withQuery(address, { cursor: list.meta.next_cursor }), signal);
    rows.push(...list.results);
  }
  return rows.slice(0, enough);
}

/** @param {string} address */
export function getFile(address) {
  return request(address, (response) => response.blob());
}

/**
 * Asks for a change. Not by `fetch`, which does not tell how much of an upload has gone.
 * @param {"POST" | "DELETE"} method
 * @param {string} address
 * @param {object} [body] Files as FormData, or else what goes as JSON.
 * @param {{signal?: AbortSignal, progress?: (share: number) => void}} [upload]
 * @returns {Promise<any>}
 */
export function send(method, address, body, { signal, progress } = {}) {
  const isJson = body && !(body instanceof FormData);
  const headers = { Accept: "application/json", ...keyHeader, ...(isJson && { "Content-Type": "application/json" }) };
  const call = new XMLHttpRequest();
  call.open(method, address);
  call.responseType = "json";
  for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
  call.upload.onprogress = ({ loaded, total }) => progress?.(loaded / total);
  signal?.addEventListener("abort", () => call.abort());
  return new Promise((resolve, reject) => {
    call.onabort = () => reject(signal?.reason);
    call.onerror = () => reject(new Problem({ code: body instanceof FormData ? "upload_broken" : "unreachable" }));
    call.onload = () =>
      call.status < 300 && call.response
        ? resolve(call.response)
        : reject(refusal(address, call.status, call.response));
    call.send(isJson ? JSON.stringify(body) : body);
  });
}
