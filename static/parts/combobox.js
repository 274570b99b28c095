// A text field with suggestions, after the ARIA combobox pattern.

import { fill, h, set, uniqueId } from "../lib/dom.js";
import { isSearchable } from "../lib/format.js";

/** @import { Attributes } from "../lib/dom.js" */
/** @typedef {{value: string, label: string, detail?: string, kind?: string, legend?: string}} Suggestion */
/** @typedef {(text: string, signal: AbortSignal) => Promise<Suggestion[]>} Suggest */

/** Milliseconds without a key before a search is sent. */
export const TYPING_PAUSE = 120;

/**
 * @param {object} options
 * @param {Attributes} options.attributes
 * @param {Suggest} options.suggest
 * @param {(chosen: Suggestion) => void} options.choose
 * @param {(text: string) => void} [options.accept] Takes free text on Enter. Without it, Enter takes the best match.
 * @param {() => boolean} [options.takeOnTab] Whether leaving by Tab takes the best match too.
 */
export function combobox({ attributes, suggest, choose, accept, takeOnTab }) {
  const list = h("ul", { role: "listbox", id: uniqueId(), "aria-label": "Suggestions", tabindex: -1 });
  const legend = h("p", { class: "popup-legend", id: uniqueId() });
  const status = h("p", { role: "status" });
  const input = h("input", {
    ...attributes,
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-describedby": legend.id,
    oninput: () => look(),
    onkeydown: press,
    onblur: close,
  });
  // A press on the list must not take the focus, which would close it before the click.
  const popup = h("div", { class: "popup", onmousedown: (event) => event.preventDefault() }, list, legend, status);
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

  /** @param {boolean} [takeBest] */
  function look(takeBest = false) {
    const text = input.value.trim();
    if (!isSearchable(text)) return close();
    cancel();
    const { signal } = (request = new AbortController());
    // The last suggestions stay until the next arrive, so the list does not flicker.
    show(suggestions, suggestions.length > 0 ? "" : "Searching…");
    const send = () =>
      suggest(text, signal).then(
        (found) => (takeBest && found[0] ? take(found[0]) : show(found, found[0] ? "" : `Nothing matches “${text}”.`)),
        (error) => signal.aborted || show([], error.message),
      );
    timer = setTimeout(send, takeBest ? 0 : TYPING_PAUSE);
  }

  /** Takes the best match even though the focus moves on, which would cancel `look`. */
  function settle() {
    const text = input.value.trim();
    if (!isSearchable(text)) return;
    suggest(text, new AbortController().signal).then(
      ([best]) => best && choose(best),
      (error) => show([], error.message),
    );
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.isComposing) return;
    const count = suggestions.length;
    if (event.key === "ArrowDown" && count === 0) look();
    else if (event.key === "ArrowDown") activate((active + 1) % count);
    else if (event.key === "ArrowUp" && count > 0) activate((active > 0 ? active : count) - 1);
    else if (event.key === "Escape") close();
    else if (event.key === "Tab" && takeOnTab?.()) return active >= 0 ? take(suggestions[active]) : settle();
    else if (event.key !== "Enter") return;
    else if (active >= 0) take(suggestions[active]);
    else if (!accept) look(true);
    else {
      close();
      accept(input.value.trim());
    }
    event.preventDefault();
  }

  close();
  return { input, element: h("div", { class: "combobox" }, input, popup) };
}
