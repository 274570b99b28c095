// Where the articles came from: each load, and how the loads overlap.

import { WHOLE_PAGE, api, get } from "../lib/api.js";
import { h, joined, later, set } from "../lib/dom.js";
import { counted, fileSize, moment, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { adding } from "../lib/scope.js";
import { canWrite, workbench } from "../lib/workbench.js";
import { figures, table, wideTable } from "../parts/lists.js";
import { asPictures } from "../parts/picture.js";
import { empty, heading, nothingLoaded, region, section } from "../parts/region.js";
import { describeScope } from "../parts/scope.js";
import { AS_JSON, AS_TABLE, source } from "../parts/source.js";
import { filesReport, remarks } from "../sources/load-report.js";
import { combinations, flowDiagram } from "../sources/overlap.js";
import { caption } from "../statistics/panel.js";
import { removeButton } from "../workbench/removal.js";

/** @import { Page } from "../lib/route.js" */
/** @import { List, Overlap, Source } from "../lib/types.js" */

/** @type {{key: "identified" | "left_out" | "duplicates" | "articles" | "only_here", label: string, hint: string, isMinor?: true}[]} */
const COUNTS = [
  { key: "identified", label: "Records", hint: "The works in its files", isMinor: true },
  { key: "left_out", label: "Left out", hint: "Skipped, or filtered out", isMinor: true },
  { key: "duplicates", label: "Duplicates", hint: "Records that repeat another of this source", isMinor: true },
  { key: "articles", label: "Articles", hint: "The articles that it has" },
  { key: "only_here", label: "Only here", hint: "The articles that no other source has" },
];

/** @param {Source} one */
function aboutSource({ loaded_at: when, formats, files, links }) {
  const facts = [
    when ? moment(when) : "Loaded by an earlier version",
    files.length > 0 && counted(files.length, "file"),
    formats.join(", "),
    links > 0 && counted(links, "citation link"),
  ];
  return joined(facts, " · ");
}

/**
 * @param {Page} page
 * @param {Source} one
 * @param {boolean} writes
 */
function actions(page, one, writes) {
  const alone = () => adding({ ...page.scope, source: [] }, { filter: "source", id: one.id });
  const onclick = () => (location.hash = href("", "", alone()));
  const only = h(
    "button",
    { class: "plain", "aria-label": `Only this source: ${one.name}`, onclick },
    "Only this source",
  );
  return h("div", { class: "row-actions" }, one.articles > 0 && only, writes && removeButton(page, one));
}

/** @param {Page} page */
export function sourcesView(page) {
  const toAdd = workbench.then((known) => known?.enabled && [" ", h("a", { href: href("workbench") }, "Add files")]);
  const list = region(
    page,
    () => api(["sources"], { limit: WHOLE_PAGE }),
    async (address, signal) => {
      /** @type {[List<Source>, boolean]} */
      const [list, writes] = await Promise.all([get(address, signal), canWrite]);
      if (list.results.length === 0) return nothingLoaded();
      /** @type {import("../parts/lists.js").Column<Source>[]} */
      const columns = [
        {
          label: "Source",
          cell: (one) => [
            h("a", { href: href("sources", one.id) }, one.name),
            h("small", { class: "affiliation" }, aboutSource(one)),
            actions(page, one, writes),
          ],
        },
        ...COUNTS.map(({ key, label, hint, isMinor }) => ({
          label,
          hint,
          class: isMinor ? "number minor" : "number",
          cell: (/** @type {Source} */ one) => number(one[key]),
        })),
      ];
      return [table({ list, address, signal }, columns), source(address, AS_TABLE)];
    },
  );
  return [
    heading(
      page,
      "Collection",
      "Sources",
      "Each load of files, or fetch from a service, is a source. This list ignores the scope.",
      later(toAdd),
    ),
    set(list, { class: "region leading sources" }),
    region(
      page,
      () => api(["sources", "overlap"], page.scope),
      (address, signal) => overlap(page, address, signal),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function overlap(page, address, signal) {
  /** @type {[Overlap, string]} */
  const [counts, scope] = await Promise.all([get(address, signal), describeScope(page.scope)]);
  const title = "From records to articles";
  return [
    counts.sources.length > 1 &&
      section("Overlap", counts.included > 0 ? combinations(counts, scope) : empty(`There are no ${scope}.`)),
    section(title, flowDiagram(counts, scope), source(address, [...AS_JSON, ...asPictures(page, title)])),
  ];
}

/** @type {import("../parts/lists.js").Column<Source["files"][number]>[]} */
const FILE_COLUMNS = [
  { label: "File", class: "name", cell: (file) => file.name },
  { label: "Format", cell: (file) => file.format },
  { label: "Records", class: "number", cell: (file) => number(file.read) },
  { label: "Size", class: "number", cell: ({ bytes }) => (bytes === null ? "–" : fileSize(bytes)) },
  {
    label: "SHA-256",
    hint: "Two files with the same hash are the same file",
    cell: ({ sha256 }) => (sha256 ? h("code", { class: "hash" }, sha256) : "–"),
  },
];

/** @param {Page} page */
export function sourceView(page) {
  return region(
    page,
    () => api(["sources", page.id]),
    async (address, signal) => {
      /** @type {[Source, boolean]} */
      const [one, writes] = await Promise.all([get(address, signal), canWrite]);
      if (page.moveTo(one.id)) return null;
      const { files, report } = one;
      return [
        heading(page, "Source", one.name, aboutSource(one), actions(page, one, writes)),
        figures(COUNTS.map(({ key, label, hint }) => ({ label, hint, value: number(one[key]) }))),
        source(address, AS_JSON),
        files.length > 0 && section("Files", wideTable("Its files", files, FILE_COLUMNS)),
        section(
          "When it was loaded",
          report
            ? h("div", { class: "load-report" }, filesReport(report), remarks(report))
            : caption("The version of Lotka that loaded it kept no report."),
        ),
      ];
    },
  );
}
