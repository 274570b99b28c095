// The bar above every page: the scope as chips, the fields that add to it, and how many articles it holds.

import { LOADING_PAUSE, api, get } from "../lib/api.js";
import { fill, h, later, set, uniqueId } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { href } from "../lib/route.js";
import { YEARS, asParameter, conditions, hasDescendants, isNarrowed, removing, replacing } from "../lib/scope.js";
import { filterNamed } from "../lib/units.js";
import { commitFields, controls, numberField } from "./controls.js";
import { failure, tidyFailures } from "./failure.js";
import { nameOfValue } from "./names.js";
import { options } from "./notices.js";
import { descendantsSwitch } from "./organization.js";
import { reportButton } from "./report.js";
import { filterFields } from "./scope-fields.js";
import { describeYears } from "./scope.js";
import { listenToScopeButtons } from "./unit-link.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Scope } from "../lib/scope.js" */

const YEAR = { min: 0, max: 9999, placeholder: "Any" };

/** The way back from a scope that has no article. @type {Scope} */
let lastWithArticles = {};

/** @param {Page} page */
export function scopeBar(page) {
  const fields = controls(
    numberField(page, "from_year", "From year", YEAR),
    numberField(page, "to_year", "To year", YEAR),
    later(options.then(() => filterFields(page))),
    descendantsSwitch(page),
  );
  set(fields, { id: uniqueId(), hidden: true, onkeydown });
  const opener = h("button", { "aria-controls": fields.id, onclick: () => show(fields.hidden) });
  const clear = h("button", { class: "plain", onclick: () => become({}) }, "Clear scope");
  const chips = h("ul", { class: "chips" });
  const size = h("p", { class: "size", role: "status" });
  const verdict = h("div", { class: "verdict" });
  let request = new AbortController();

  /** @param {boolean} open */
  function show(open) {
    fields.hidden = !open;
    fill(set(opener, { "aria-expanded": String(open) }), open ? "Hide filters" : "Add a filter");
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, defaultPrevented }) {
    if (key !== "Escape" || defaultPrevented) return;
    keepFocus();
    show(false);
  }

  /** What was pressed to change the scope is often gone with it. */
  function keepFocus() {
    opener.focus({ preventScroll: true });
  }

  /** @param {Scope} changes */
  function change(changes) {
    page.set(changes);
    keepFocus();
  }

  /** @param {Scope} scope */
  async function become(scope) {
    await commitFields();
    change(replacing(page.scope, scope));
  }

  function wayBack() {
    const previous = lastWithArticles;
    return h(
      "p",
      { class: "note" },
      h("strong", {}, "No article is in this scope."),
      " Remove a filter, or ",
      isNarrowed(previous)
        ? h("button", { class: "plain", onclick: () => become(previous) }, "go back to the last scope that had some")
        : h("button", { class: "plain", onclick: () => become({}) }, "go back to all articles"),
    );
  }

  /** @param {Scope} scope */
  async function count(scope) {
    request.abort();
    const signal = AbortSignal.any([(request = new AbortController()).signal, page.signal]);
    fill(set(verdict, { "aria-busy": isNarrowed(scope) && "true" }));
    fill(size, !isNarrowed(scope) && "All articles");
    if (!isNarrowed(scope)) return void (lastWithArticles = scope);
    try {
      const { count } = (await get(api(["articles"], { ...scope, limit: 1 }), signal)).meta;
      fill(size, h("a", { href: href("articles") }, counted(count, "article")));
      if (count > 0) lastWithArticles = scope;
      else fill(verdict, wayBack());
    } catch (error) {
      if (signal.aborted) return;
      await options;
      const { code, status } = Object(error);
      if (code === "loading") return void setTimeout(() => signal.aborted || count(scope), LOADING_PAUSE);
      // Any other fault is not the scope's, and the page tells it.
      if (!signal.aborted && status === 400) fill(verdict, failure(error, () => count(scope))[0]);
    }
    if (signal.aborted) return;
    set(verdict, { "aria-busy": null });
    tidyFailures();
  }

  show(false);
  listenToScopeButtons(page, keepFocus);
  page.watchScope((scope) => {
    fill(chips, chipsOf(scope, change)).hidden = clear.hidden = !isNarrowed(scope) && !hasDescendants(scope);
    count(scope);
  });
  const summary = h("div", { class: "summary" }, h("span", { class: "kind" }, "Scope"), chips, size, opener, clear);
  return [h("div", { class: "scope-bar" }, summary, fields, reportButton(page)), verdict];
}

/**
 * @param {Scope} scope
 * @param {(changes: Scope) => void} change
 */
function chipsOf(scope, change) {
  /**
   * @param {HTMLElement} item
   * @param {string} lead
   * @param {string} name
   * @param {Scope} removal
   */
  function label(item, lead, name, removal) {
    const remove = item.querySelector("button") ?? h("button", { onclick: () => change(removal) });
    const text = item.querySelector("span") ?? h("span");
    fill(text, h("small", {}, lead), " ", h("bdi", {}, name));
    set(remove, { "aria-label": `Remove ${lead} ${name}`, title: "Remove" });
    if (!item.firstChild) item.append(text, remove);
    return item;
  }
  const years = describeYears(scope)?.replace(/^of /, "");
  const noYears = Object.fromEntries(YEARS.map((name) => [name, []]));
  const others = conditions(scope).map((condition, at, all) => {
    const { filter, id, leftOut } = condition;
    const isAlternative = !leftOut && all[at - 1]?.filter === filter;
    const item = h("li", { class: leftOut && "left-out", "data-condition": asParameter(condition).join("=") });
    /** @param {string} name */
    function named(name) {
      const kind = filterNamed(filter).label;
      const lead = leftOut ? `Leave out ${kind.toLowerCase()}:` : isAlternative ? "or" : `${kind}:`;
      return label(item, lead, name, removing(scope, condition));
    }
    nameOfValue(condition).then(named);
    return named(id);
  });
  const parts = hasDescendants(scope) && label(h("li"), "Sub-organisations:", "included", { descendants: [] });
  return [years && label(h("li"), "Years:", years, noYears), others, parts];
}
