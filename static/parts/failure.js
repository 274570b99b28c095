// Says what went wrong, once on a page, and offers a way on.

import { Problem, withQuery } from "../lib/api.js";
import { h, joined, set } from "../lib/dom.js";
import { explain, refusedValue, soughtUnit } from "../lib/problems.js";
import { href, parse } from "../lib/route.js";
import { asParameter, conditionOf } from "../lib/scope.js";
import { nameIn } from "../lib/units.js";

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
  const { status, parameter } = problem;
  const field = fieldOf(parameter);
  const message = explain(problem, field);
  // The question is sound, but the collection lacks the data for it.
  if (status === 422) return [h("p", { class: "empty", role: "status" }, message)];
  // The region asks again by itself.
  if (problem.isPassing) return [h("p", { class: "failure waiting", role: "status" }, message)];
  const lasting = status === 400 || status === 404;
  const refused = refusedValue(problem);
  const matches = alternatives(problem, refused);
  const isRemovable = parse(location.hash).params.getAll(parameter).includes(refused);
  const undo = field ? `Reset “${field.label}”` : isRemovable && `Remove “${conditionOf(parameter, refused).id}”`;
  const onclick = () => (location.hash = instead(parameter, refused, ""));
  const alert = h(
    "div",
    { class: "failure", role: "alert", "data-parameter": parameter, "data-value": refused, onretry: retry },
    h("strong", {}, !lasting ? "This did not load" : parameter ? "That cannot be answered" : "Not in this collection"),
    h("p", {}, message),
    matches.length > 0 && h("p", {}, "Did you mean ", joined(matches, ", "), "?"),
    !lasting && h("button", { onclick: retryAll }, "Try again"),
    status === 400 && undo && h("button", { onclick }, undo),
  );
  return [alert, h("p", { class: "aside repeated" }, "Not shown, because of the error above.")];
}

/**
 * The present address, with one of a parameter's values replaced.
 * @param {string} parameter
 * @param {string} refused
 * @param {string} value
 */
function instead(parameter, refused, value) {
  const values = parse(location.hash).params.getAll(parameter);
  const replaced = values.includes(refused) ? values.map((one) => (one === refused ? value : one)) : value;
  return withQuery(location.hash, { [parameter]: replaced });
}

/**
 * The server's suggestions, as links.
 * @param {Problem} problem
 * @param {string} refused
 */
function alternatives(problem, refused) {
  const { parameter, suggestions } = problem;
  const unit = soughtUnit(problem);
  const condition = conditionOf(parameter, refused);
  return suggestions.map((suggestion) => {
    const { id } = suggestion;
    const name = nameIn(unit, suggestion);
    const address = parameter
      ? instead(parameter, refused, asParameter({ ...condition, id })[1])
      : href(unit?.name ?? (problem.code === "unknown_source" ? "sources" : "authors"), id);
    return [h("a", { href: address }, name), id.toLowerCase() !== name.toLowerCase() && [" ", h("small", {}, id)]];
  });
}

function retryAll() {
  for (const alert of document.querySelectorAll(".failure")) alert.dispatchEvent(new Event("retry"));
}

/** Hides each failure that an earlier one has told, and marks the fields and chips at fault. */
export function tidyFailures() {
  const alerts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".failure"))];
  for (const alert of alerts) alert.hidden = alerts.find((one) => one.textContent === alert.textContent) !== alert;
  for (const field of document.querySelectorAll(".controls [name]")) {
    const isAtFault = alerts.some(({ dataset }) => dataset.parameter === field.getAttribute("name"));
    set(field, { "aria-invalid": isAtFault && "true" });
  }
  const refused = alerts.map(({ dataset }) => `${dataset.parameter}=${dataset.value}`);
  for (const chip of document.querySelectorAll("[data-condition]")) {
    chip.classList.toggle("at-fault", refused.includes(chip.getAttribute("data-condition") ?? ""));
  }
}
