// Says what went wrong, once on a page, and offers a way on.

import { Problem, withQuery } from "../lib/api.js";
import { h, joined, set } from "../lib/dom.js";
import { explain } from "../lib/problems.js";
import { href } from "../lib/route.js";

/** @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  reportError(error);
  return new Problem({ code: "explorer_failed" });
}

/** @param {string} parameter */
function fieldOf(parameter) {
  /** @type {HTMLInputElement | null} */
  const input = document.querySelector(`.controls [name="${CSS.escape(parameter)}"]`);
  const label = input?.closest(".field")?.firstElementChild ?? input?.closest(".toggle");
  return label ? { label: label.textContent ?? "", rule: input?.dataset.rule } : undefined;
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function failure(error, retry) {
  const problem = asProblem(error);
  const { status, parameter, suggestions } = problem;
  const field = fieldOf(parameter);
  const message = explain(problem, field);
  // The question is sound, but the collection lacks the data for it.
  if (status === 422) return h("p", { class: "empty", role: "status" }, message);
  // The region asks again by itself.
  if (problem.code === "loading") return h("p", { class: "failure waiting", role: "status" }, message);
  const lasting = status === 400 || status === 404;
  const instead = (/** @type {string | null} */ value) => withQuery(location.hash, { [parameter]: value });
  const matches = suggestions.map(({ id, name }) => [
    h("a", { href: parameter ? instead(id) : href("authors", id) }, name),
    " ",
    h("small", {}, id),
  ]);
  const reset = () => (location.hash = instead(null));
  const alert = h(
    "div",
    { class: "failure", role: "alert", "data-parameter": parameter, onretry: retry },
    h("strong", {}, !lasting ? "This did not load" : parameter ? "That cannot be answered" : "Not in this collection"),
    h("p", {}, message),
    matches.length > 0 && h("p", {}, "Did you mean ", joined(matches, ", "), "?"),
    !lasting && h("button", { onclick: retryAll }, "Try again"),
    status === 400 && field && h("button", { onclick: reset }, `Reset “${field.label}”`),
  );
  return [alert, h("p", { class: "aside repeated" }, "Not shown, because of the error above.")];
}

function retryAll() {
  for (const alert of document.querySelectorAll(".failure")) alert.dispatchEvent(new Event("retry"));
}

/** Hides each failure that an earlier one has told, and marks the fields at fault. */
export function tidyFailures() {
  const alerts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".failure"))];
  for (const alert of alerts) alert.hidden = alerts.find((one) => one.textContent === alert.textContent) !== alert;
  for (const field of document.querySelectorAll(".controls [name]")) {
    const isAtFault = alerts.some(({ dataset }) => dataset.parameter === field.getAttribute("name"));
    set(field, { "aria-invalid": isAtFault && "true" });
  }
}
