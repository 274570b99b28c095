// Joins the spellings of a keyword, by the rules of the thesaurus.

import { WHOLE_PAGE, api, get, rowsOf, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, spelledOut } from "../lib/format.js";
import { SPELLING_COLUMNS } from "../maps/spellings.js";
import { controls } from "../parts/controls.js";
import { table } from "../parts/lists.js";
import { empty, region, section } from "../parts/region.js";
import { AS_TABLE, source } from "../parts/source.js";
import { caption } from "../statistics/panel.js";
import { perform } from "./change.js";
import { form, textInput } from "./fields.js";
import { changeButton, request, rowButton, saying } from "./requests.js";

/** @import { List } from "../lib/types.js" */
/** @import { Spelling } from "../maps/types.js" */
/** @import { Change } from "./change.js" */
/** @typedef {{label: string, replace_by: string | null, vocabulary?: string}} Rule */

const ROWS = 20;

/** @param {Rule} rule */
function effectOf({ label, replace_by: other }) {
  return other ? `“${label}” now counts as “${other}”.` : `“${label}” is now left out.`;
}

/**
 * @param {Rule} rule
 * @returns {Change}
 */
function adding({ label, replace_by, vocabulary }) {
  return {
    title: replace_by ? `Join “${label}” to “${replace_by}”` : `Leave out “${label}”`,
    start: request("POST", ["thesaurus"], { add: [{ label, replace_by }], vocabulary }),
    describe: saying(effectOf({ label, replace_by })),
  };
}

/**
 * @param {string[]} labels
 * @param {string} [vocabulary]
 * @returns {Change}
 */
function removing(labels, vocabulary) {
  const isOne = labels.length === 1;
  return {
    title: isOne ? `Remove the rule for “${labels[0]}”` : `Remove ${counted(labels.length, "rule")}`,
    start: request("POST", ["thesaurus"], { remove: labels, vocabulary }),
    describe: saying(isOne ? `“${labels[0]}” counts by itself again.` : "Each spelling counts by itself again."),
  };
}

/**
 * @param {string} address
 * @param {number} count
 * @returns {Change}
 */
function joiningAll(address, count) {
  const whole = withQuery(address, { limit: WHOLE_PAGE });
  /** @type {Rule[]} */
  let add = [];
  return {
    title: `Join ${counted(count, "spelling")}`,
    async start(...how) {
      /** @type {Spelling[]} */
      const all = await rowsOf(await get(whole), whole);
      add = all.map(({ label, replace_by }) => ({ label, replace_by }));
      return request("POST", ["thesaurus"], { add })(...how);
    },
    describe: saying("Each now counts as the keyword that was suggested. “Your rules” lists them."),
    undo: () => removing(add.map(({ label }) => label)),
  };
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function suggestions(address, signal) {
  /** @type {List<Spelling>} */
  const list = await get(address, signal);
  const { count } = list.meta;
  if (count === 0) return empty("No keyword looks like another spelling of a second.");
  const join = (/** @type {Spelling} */ row) =>
    rowButton("Join", row.label, { ...adding(row), undo: () => removing([row.label]) });
  return [
    caption(`${counted(count, "keyword")} may repeat another. Until they are joined, each counts apart.`),
    count > 1 && controls(changeButton(`Join all ${number(count)}`, joiningAll(address, count))),
    table({ list, address, signal }, [...SPELLING_COLUMNS, { label: "Accept", class: "action", cell: join }]),
  ];
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function rules(address, signal) {
  /** @type {List<Rule>} */
  const list = await get(address, signal);
  if (list.results.length === 0) return empty("You have made no rule yet.");
  const remove = (/** @type {Rule} */ rule) =>
    rowButton("Remove", rule.label, { ...removing([rule.label], rule.vocabulary), undo: () => adding(rule) });
  const among = (/** @type {Rule} */ { vocabulary = "keywords" }) =>
    vocabulary !== "keywords" && [" ", h("small", {}, spelledOut(vocabulary.replaceAll("_", " ")))];
  return [
    table({ list, address, signal }, [
      { label: "Spelling", cell: (rule) => [rule.label, among(rule)] },
      { label: "Replaced by", cell: (rule) => rule.replace_by || h("small", {}, "nothing: it is left out") },
      { label: "Take back", class: "action", cell: remove },
    ]),
    source(address, AS_TABLE),
  ];
}

/** @param {import("../lib/route.js").Page} page */
export function keywordsPart(page) {
  const label = textInput("Spelling", { value: page.get("id") });
  const other = textInput("Replace by", { placeholder: "Empty, to leave it out" });
  const submit = () =>
    label.read() ? void perform(adding({ label: label.read(), replace_by: other.read() })) : "Type the spelling first.";
  return [
    caption(
      "A rule counts one spelling of a keyword as another, in every figure and map. It holds for later files too.",
    ),
    form(submit, controls(label.element, other.element, h("button", { class: "primary" }, "Add the rule"))),
    section(
      "Suggestions",
      region(page, () => api(["thesaurus", "suggestions"], { limit: ROWS }), suggestions),
    ),
    section(
      "Your rules",
      region(page, () => api(["thesaurus"], { limit: ROWS }), rules),
    ),
  ];
}
