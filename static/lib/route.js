// The address holds all of a view's state: `#/section/id?parameters`.

import { withQuery } from "./api.js";
import { arrive, leave } from "./place.js";
import { carriedIn, replacing, scopeIn } from "./scope.js";

/** @import { Scope } from "./scope.js" */
/** @import { Query } from "./types.js" */
/** @typedef {{section: string, id: string, params: URLSearchParams}} Route */

/**
 * @param {string} section
 * @param {string} id
 */
function pathOf(section, id) {
  return `#/${section}${id && `/${encodeURIComponent(id)}`}`;
}

export function presentScope() {
  return scopeIn(parse(location.hash).params);
}

/**
 * A view's address, in the present scope and method.
 * @param {string} section
 * @param {string} [id]
 * @param {Query} [query]
 */
export function href(section, id = "", query = {}) {
  return withQuery(pathOf(section, id), { ...carriedIn(parse(location.hash).params), ...query });
}

/** Brings the links that stay on the page into a new scope or method. @param {Scope} carried */
export function rescopeLinks(carried) {
  for (const link of document.querySelectorAll('a[href^="#/"]')) {
    const address = link.getAttribute("href") ?? "";
    link.setAttribute("href", withQuery(address, replacing(scopeIn(parse(address).params), carried)));
  }
}

/**
 * @param {string} hash
 * @returns {Route}
 */
export function parse(hash) {
  const [, section, id, query] = /^#?\/?([^/?]*)\/?([^?]*)(.*)$/s.exec(hash) ?? [];
  const params = new URLSearchParams(query);
  try {
    return { section, id: decodeURIComponent(id), params };
  } catch {
    // An address typed by hand may hold a bare percent sign.
    return { section, id, params };
  }
}

/** A view while it is shown. Its parts follow the parameters, so changing one rebuilds only what depends on it. */
export class Page {
  #params;
  #closing = new AbortController();
  #changes = new EventTarget();

  /** @param {Route} route */
  constructor({ section, id, params }) {
    this.section = section;
    this.id = id;
    this.#params = params;
    this.signal = this.#closing.signal;
  }

  /** @param {string} name */
  get(name) {
    return this.#params.get(name) ?? "";
  }

  /** The values of a parameter that may be repeated. @param {string} name */
  all(name) {
    return [...new Set(this.#params.getAll(name))].filter(Boolean);
  }

  get scope() {
    return scopeIn(this.#params);
  }

  get carried() {
    return carriedIn(this.#params);
  }

  /**
   * @param {string[]} names
   * @returns {Query}
   */
  pick(...names) {
    return Object.fromEntries(names.map((name) => [name, this.get(name)]));
  }

  /**
   * @param {Query} changes
   * @param {"pushState" | "replaceState"} [how] Whether Back undoes it.
   */
  set(changes, how = "pushState") {
    // A field that is removed while it has the focus may still report a change.
    if (this.signal.aborted) return;
    const address = withQuery(`${pathOf(this.section, this.id)}?${this.#params}`, changes);
    if (address === location.hash) return;
    const isNewEntry = how === "pushState";
    if (isNewEntry) leave();
    history[how](isNewEntry ? null : history.state, "", address);
    this.follow(parse(address).params);
    if (isNewEntry) arrive();
  }

  /**
   * Goes to the id that the API answered with, if it is another: that of a merged id's heir, for one.
   * Back skips the old address. Says whether it went.
   * @param {string} id
   */
  moveTo(id) {
    if (id !== this.id) location.replace(withQuery(`${pathOf(this.section, id)}?${this.#params}`, {}));
    return id !== this.id;
  }

  /** @param {URLSearchParams} params */
  follow(params) {
    this.#params = params;
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * Calls `react` now, and whenever what `read` gives has changed.
   * @param {() => string} read
   * @param {(value: string) => void} react
   * @param {AbortSignal} [signal] Ends the watch.
   */
  watch(read, react, signal) {
    let seen = read();
    this.#changes.addEventListener("change", () => seen === read() || react((seen = read())), { signal });
    react(seen);
  }

  /** @param {(scope: Scope) => void} react */
  watchScope(react) {
    this.watch(
      () => JSON.stringify(this.scope),
      () => react(this.scope),
    );
  }

  /** @param {string} title */
  entitle(title) {
    document.title = title ? `${title} · Lotka` : "Lotka";
  }

  close() {
    this.#closing.abort();
  }
}
