// A part of a view that loads, with its loading, empty and error states.

import { LOADING_PAUSE } from "../lib/api.js";
import { fill, h, later, set, uniqueId } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { workbench } from "../lib/workbench.js";
import { failure, tidyFailures } from "./failure.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */

/**
 * Loads again whenever the address changes. The old content stays, dimmed, until then, so the page does not jump.
 * @param {Page} page
 * @param {() => string} address
 * @param {(address: string, signal: AbortSignal) => Promise<Child>} load
 * @param {AbortSignal} [lifetime] For a region inside another, which replaces it.
 */
export function region(page, address, load, lifetime = page.signal) {
  const element = h("div", { class: "region" });
  let current = new AbortController();
  async function refresh() {
    current.abort();
    current = new AbortController();
    const signal = AbortSignal.any([current.signal, lifetime]);
    set(element, { "aria-busy": "true" });
    if (!element.firstChild) element.append(h("p", { class: "loading", role: "status" }, "Loading…"));
    const content = await load(address(), signal).catch((error) => {
      if (error.isPassing) setTimeout(() => signal.aborted || refresh(), LOADING_PAUSE);
      return !signal.aborted && failure(error, refresh);
    });
    if (signal.aborted) return;
    fill(set(element, { "aria-busy": null }), content);
    tidyFailures();
  }
  page.watch(address, refresh, lifetime);
  return element;
}

/** @param {Child[]} message */
export function empty(...message) {
  return h("p", { class: "empty" }, message);
}

export function nothingLoaded() {
  const [load, demo] = ["lotka load FOLDER", "lotka serve --demo"].map((command) => h("code", {}, command));
  const advice = workbench.then((known) =>
    known?.enabled
      ? [
          "Begin with an export from a database or a reference manager. ",
          h("a", { class: "button primary", href: href("workbench") }, "Add your files"),
        ]
      : ["Add articles with ", load, ", or try invented ones with ", demo, "."],
  );
  return empty("The collection is empty. ", later(advice));
}

/** @param {Child[]} message */
export function note(...message) {
  return h("p", { class: "note" }, message);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  const id = uniqueId();
  return h("section", { "aria-labelledby": id }, h("h2", { id }, title), content);
}

/**
 * @param {Page} page
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} about
 */
export function heading(page, kind, title, ...about) {
  page.entitle(title);
  return h("div", { class: "heading" }, h("p", { class: "kind" }, kind), h("h1", {}, title), h("div", {}, about));
}

/**
 * The heading of a section whose parts each have an address.
 * @param {Page} page
 * @param {string} title
 * @param {import("../lib/types.js").Named[]} parts
 */
export function tabbed(page, title, parts) {
  const tabs = parts.map(({ id, name }) =>
    h("a", { href: href(page.section, id), "aria-current": id === page.id && "page" }, name),
  );
  return h("div", { class: "tabbed" }, h("h1", {}, title), tabs.length > 0 && h("nav", { "aria-label": title }, tabs));
}
