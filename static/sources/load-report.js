// What a load did, or would do, in plain words.

import { h } from "../lib/dom.js";
import { ALL_OF, counted, number } from "../lib/format.js";
import { asSentence } from "../lib/messages.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { FileReport, LoadReport, Remark } from "../lib/types.js" */

const FILES_UNFOLDED = 6;
/** Each record has just one of these. */
const FATES = /** @type {const} */ ([
  { key: "added", word: "added", why: "New to the collection" },
  { key: "merged", word: "merged", why: "The same work as another record, and counted once" },
  { key: "updated", word: "updated", why: "Here already, with other details" },
  { key: "unchanged", word: "already here", why: "Here already, with the same details" },
  { key: "skipped", word: "skipped", why: "Not usable, for the reasons below" },
  { key: "filtered", word: "left out", why: "Left out by a filter" },
]);

/**
 * @param {FileReport[]} files
 * @param {"read" | (typeof FATES)[number]["key"]} key
 */
const total = (files, key) => files.reduce((sum, file) => sum + file[key], 0);

/** @param {LoadReport} report */
export function filesReport({ files, skipped_files: unread, outcome }) {
  const fates = FATES.filter(({ key }) => total(files, key) > 0).map(({ key, word, why }) =>
    h("li", { class: key }, h("strong", {}, `${number(total(files, key))} ${word}`), " ", h("small", {}, why)),
  );
  const read = `${counted(total(files, "read"), "record")} in ${counted(files.length, "file")}`;
  const unreadItems = unread.map(({ name, reason }) =>
    h(
      "li",
      { class: "skipped" },
      h("b", {}, name),
      " is not read. ",
      asSentence(reason.replace(/^in no format/, "it is $&")),
    ),
  );
  // What went wrong is never folded away behind what went well.
  const items = files.toSorted((a, b) => Number(b.skipped > 0) - Number(a.skipped > 0)).map(fileItem);
  return [
    files.length > 0 && h("p", {}, `What ${outcome === "dry_run" ? "would happen" : "happened"} to the ${read}:`),
    files.length > 0 && h("ul", { class: "fates" }, fates),
    someFiles(unreadItems),
    someFiles(items),
  ];
}

/** @param {HTMLElement[]} items */
function someFiles(items) {
  const list = (/** @type {HTMLElement[]} */ some) => some.length > 0 && h("ul", { class: "files" }, some);
  const rest = items.slice(FILES_UNFOLDED);
  const summary = h("summary", {}, counted(rest.length, "more file"));
  return [
    list(items.slice(0, FILES_UNFOLDED)),
    rest.length > 0 && h("details", { class: "folded" }, summary, list(rest)),
  ];
}

/** @param {FileReport} file */
function fileItem(file) {
  const fates = FATES.filter(({ key }) => file[key] > 0).map(({ key, word }) => `${number(file[key])} ${word}`);
  return h(
    "li",
    {},
    h("b", {}, file.name),
    ` (${file.format}): ${ALL_OF.format(fates) || "no records"}.`,
    file.skips.map((skip) => h("p", { class: "skipped" }, remark("Skipped", skip))),
    file.notes.map((note) => h("p", {}, remark("Note on", note))),
  );
}

/**
 * @param {string} lead
 * @param {Remark} remark
 */
function remark(lead, { reason, count, lines }) {
  if (count === 0) return `Note: ${asSentence(reason)}`;
  const where = `${count === 1 ? "line" : "lines"} ${lines.join(", ")}${count > lines.length ? " and others" : ""}`;
  return `${lead} ${counted(count, "record")}${lines.length > 0 ? ` (${where})` : ""}: ${asSentence(reason)}`;
}

/**
 * What a load says beyond its files.
 * @param {LoadReport} report
 * @returns {Child}
 */
export function remarks({ notes, waiting_members: waiting = [] }) {
  const texts = [
    waiting.length > 0 && `${counted(waiting.length, "member of a team is", "members of teams are")} not found yet.`,
    ...notes.map(asSentence),
  ];
  return texts.map((text) => text && h("p", { class: "remark" }, text));
}

/** @param {LoadReport} report */
export function loadReport(report) {
  const { outcome, totals, deleted_articles: articles, deleted_links: links } = report;
  const isDry = outcome === "dry_run";
  const gone = [articles > 0 && counted(articles, "article"), links > 0 && counted(links, "citation link")];
  const going = ALL_OF.format(gone.filter((text) => text !== false));
  const holds = `${counted(totals.articles, "article")} by ${counted(totals.authors, "author")}`;
  const lead = isDry
    ? "The collection would then hold"
    : `The collection ${outcome === "changed" ? "now" : "still"} holds`;
  return h(
    "div",
    { class: "load-report" },
    filesReport(report),
    going && h("p", {}, h("strong", {}, going), isDry ? " would go." : " went."),
    remarks(report),
    h("p", {}, `${lead} ${holds}.`),
  );
}
