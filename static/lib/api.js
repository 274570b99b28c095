// Calls the public API. Addresses are relative, so the explorer also works under a path prefix.

import { keyHeader } from "./key.js";

/** @import { AuthorName, Query } from "./types.js" */

export class Problem extends Error {
  /** @param {{detail: string, status?: number, code?: string, suggestions?: AuthorName[]}} problem */
  constructor({ detail, status = 0, code = "", suggestions = [] }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.suggestions = suggestions;
  }
}

/**
 * Sets these parameters, and removes those that are empty.
 * @param {string} address
 * @param {Query} query
 */
export function withQuery(address, query) {
  const [path, held] = address.split("?");
  const params = new URLSearchParams(held);
  for (const [name, value] of Object.entries(query)) {
    if (value == null || value === "") params.delete(name);
    else params.set(name, String(value));
  }
  const text = params.toString();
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
  if (!response) throw new Problem({ detail: "The server cannot be reached." });
  if (response.ok && body) return body;
  if (body?.code === "unauthorized") lockOut();
  // A proxy's error page is not problem+json.
  const detail = `The server's answer (status ${response.status}) cannot be read.`;
  throw new Problem({ detail, ...body, status: response.status });
}

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function get(address, signal) {
  return request(address, (response) => response.json(), signal);
}

/** @param {string} address */
export function getFile(address) {
  return request(address, (response) => response.blob());
}
