// The changes that are small enough to be sent as JSON, and the buttons that make them.

import { api, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { remarks } from "../sources/load-report.js";
import { perform } from "./change.js";

/** @import { Change } from "./change.js" */
/** @import { LoadReport } from "../lib/types.js" */

/**
 * @param {"POST" | "DELETE"} method
 * @param {string[]} path Under `/v1/workbench`.
 * @param {object} [body]
 * @returns {Change["start"]}
 */
export function request(method, path, body) {
  return (dryRun) => send(method, api(["workbench", ...path], { dry_run: dryRun || null }), body);
}

/**
 * A correction has no files, and the collection's totals say little of it.
 * @param {string} result
 * @returns {Change["describe"]}
 */
export function saying(result) {
  return (report) => h("div", { class: "load-report" }, h("p", {}, result), remarks(report));
}

/**
 * @param {number} number
 * @returns {Change}
 */
export function undoing(number) {
  return {
    title: `Undo decision ${number}`,
    start: request("DELETE", ["decisions", String(number)]),
    describe: saying("The decision is taken back."),
  };
}

/**
 * It needs no dry run, since it can be undone.
 * @param {string} title
 * @param {{action: string} & Record<string, unknown>} body
 * @param {string} result
 * @returns {Change}
 */
export function decision(title, body, result) {
  const undo = (/** @type {LoadReport} */ { decision }) => decision && undoing(decision.number);
  return { title, start: request("POST", ["decisions"], body), describe: saying(result), undo };
}

/**
 * @param {string} label
 * @param {Change} change
 * @param {import("../lib/dom.js").Attributes} [attributes]
 */
export function changeButton(label, change, attributes = {}) {
  return h("button", { type: "button", ...attributes, onclick: () => perform(change) }, label);
}

/**
 * One of many alike in a list, so its name says what it acts on.
 * @param {string} label
 * @param {string} subject
 * @param {Change} change
 */
export function rowButton(label, subject, change) {
  return changeButton(label, change, { class: "plain", "aria-label": `${label} ${subject}` });
}
