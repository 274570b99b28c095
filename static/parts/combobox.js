// A text field with suggestions, after the ARIA combobox pattern.

import { fill, h, set, uniqueId } from "../lib/dom.js";
import { isSearchable } from "../lib/format.js";
import { explain } from "../lib/problems.js";
import { isNear, surelyMeant } from "../lib/suggestions.js";
import { asProblem } from "./failure.js";

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Suggest, Suggestion } from "../lib/suggestions.js" */

/** Milliseconds without a key before a search is sent. */
export const TYPING_PAUSE = 120;

/**
 * @param {object} options
 * @param {Attributes} options.attributes
 * @param {Suggest} options.suggest
 * @param {(chosen: Suggestion) => void} options.choose
 * @param {{held: () => string, accept: (text: string) => void}} [options.keep] For a field that keeps a value, whose text
 *   `held` gives. Leaving it takes the suggestion that was surely meant, or else `accept` gets the text.
 * @param {boolean} [options.browse] Whether it has suggestions before anything is typed.
 */
export function combobox({ attributes, suggest, choose, keep, browse = false }) {
  const list = h("ul", { role: "listbox", id: uniqueId(), "aria-label": "Suggestions", tabindex: -1 });
  const legend = h("p", { class: "popup-legend", id: uniqueId() });
  const status = h("p", { role: "status" });
  /** @type {HTMLInputElement} */
  const input = h("input", {
    ...attributes,
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-describedby": legend.id,
    oninput: () => look(),
    onclick: () => browse && look(),
    onkeydown: press,
    onblur: leave,
  });
  // A press on the list must not take the focus, which would close it before the click.
  const popup = h("div", { class: "popup", onmousedown: (event) => event.preventDefault() }, status, list, legend);
  const element = h("div", { class: "combobox" }, input, popup);
  /** @type {Suggestion[]} */
  let suggestions = [];
  let active = -1;
  let request = new AbortController();
  let timer = 0;

  /**
   * @param {Suggestion[]} found
   * @param {string} message
   */
  function show(found, message) {
    suggestions = found;
    const options = found.map((one) =>
      h(
        "li",
        { role: "option", id: uniqueId(), onclick: () => take(one) },
        h("span", {}, one.label, one.detail && h("small", {}, one.detail)),
        one.kind && h("span", { class: "kind" }, one.kind),
      ),
    );
    fill(list, options).hidden = found.length === 0;
    legend.textContent = found.find((one) => one.legend)?.legend ?? "";
    status.textContent = message;
    popup.hidden = found.length === 0 && !message;
    set(input, { "aria-expanded": String(found.length > 0) });
    activate(-1);
  }

  /** @param {number} index */
  function activate(index) {
    active = index;
    [...list.children].forEach((option, at) => set(option, { "aria-selected": String(at === index) }));
    set(input, { "aria-activedescendant": list.children[index]?.id });
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  function cancel() {
    clearTimeout(timer);
    request.abort();
    set(element, { "aria-busy": null });
  }

  function close() {
    cancel();
    show([], "");
  }

  /** @param {Suggestion} suggestion */
  function take(suggestion) {
    close();
    choose(suggestion);
  }

  /** @param {boolean} [entered] Whether to take the suggestion that was surely meant. */
  function look(entered = false) {
    const text = input.value.trim();
    if (!isSearchable(text) && (text || entered || !browse)) return entered ? settle() : close();
    cancel();
    const { signal } = (request = new AbortController());
    // The last suggestions stay until the next arrive, so the list does not flicker.
    show(suggestions, suggestions.length > 0 ? "" : "Searching…");
    /** @param {Awaited<ReturnType<Suggest>>} answer */
    function offer({ found, caveat }) {
      if (signal.aborted) return;
      const meant = entered && surelyMeant(found);
      // What a failed search would have found might fit better.
      if (meant && (!caveat || meant.match === "exact")) return take(meant);
      if (entered && keep && found.length === 0) return settle();
      show(found, caveat || remark(text, found, entered));
      // A second Enter then takes the best, but never a name that is only similar.
      if (entered) activate(found.findIndex((one) => !isNear(one)));
    }
    const fail = (/** @type {unknown} */ error) => signal.aborted || show([], explain(asProblem(error)));
    timer = setTimeout(() => suggest(text, signal).then(offer, fail), entered ? 0 : TYPING_PAUSE);
  }

  /** Puts the text into force with no more questions. If it names nothing, the request that uses it says so. */
  async function settle() {
    close();
    const text = input.value.trim();
    if (!keep || text === keep.held()) return;
    if (!isSearchable(text)) return keep.accept(text);
    const { signal } = (request = new AbortController());
    set(element, { "aria-busy": "true" });
    const answer = await suggest(text, signal).catch(() => null);
    if (signal.aborted) return;
    const meant = answer && surelyMeant(answer.found);
    if (meant) choose(meant);
    else keep.accept(text);
    cancel();
  }

  /** @param {FocusEvent} event */
  function leave({ relatedTarget }) {
    // The other fields of its set say what the text means, so the reader has not finished.
    if (input.closest("fieldset")?.contains(/** @type {Node | null} */ (relatedTarget))) return close();
    // When the whole window loses the focus, the typing is not over.
    if (document.activeElement !== input) settle();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.isComposing) return;
    const count = suggestions.length;
    if (event.key === "ArrowDown" && count === 0) look();
    else if (event.key === "ArrowDown") activate((active + 1) % count);
    else if (event.key === "ArrowUp" && count > 0) activate((active > 0 ? active : count) - 1);
    else if (event.key === "Escape" && !popup.hidden) close();
    else if (event.key === "Tab" && keep && active >= 0) return take(suggestions[active]);
    else if (event.key !== "Enter") return;
    else if (active >= 0) take(suggestions[active]);
    else if (input.value.trim() === keep?.held()) close();
    else look(true);
    event.preventDefault();
  }

  close();
  return { input, element };
}

/**
 * @param {string} text
 * @param {Suggestion[]} found
 * @param {boolean} entered
 */
function remark(text, found, entered) {
  if (found.length === 0) return `Nothing matches “${text}”.`;
  if (found.every(isNear)) return `Nothing matches “${text}”. These names are only similar:`;
  return entered ? "Which do you mean?" : "";
}
