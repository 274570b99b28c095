// What the page of an author and of any other unit share: figures with ranks, the years, and short tables.

import { WHOLE_PAGE, api, get } from "../lib/api.js";
import { h, joined, set } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { isImpact, valueOf } from "../lib/impact.js";
import { AUTHORS, JOURNALS, nameIn } from "../lib/units.js";
import { SNIP } from "./columns.js";
import { impactSection } from "./impact.js";
import { figures, table } from "./lists.js";
import { hasCitations, hasImpact, metricsOf } from "./notices.js";
import { affiliations } from "./organization.js";
import { percentiles } from "./percentiles.js";
import { asPictures } from "./picture.js";
import { countedUnits } from "./ranking.js";
import { empty, region, section } from "./region.js";
import { describeBasis, describeScope } from "./scope.js";
import { AS_JSON, AS_TABLE, source } from "./source.js";
import { unitLink } from "./unit-link.js";
import { yearChart } from "./years.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { BestYear, JournalName, List, Profile, Row, Year } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** @import { Column } from "./lists.js" */

const MOST_TIES_NAMED = 3;

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Child} [standing] Follows the ranks, and does not depend on the scope.
 */
export function profile(page, unit, standing) {
  const [describe, title] = unit === AUTHORS ? [describeBasis, "Career"] : [describeScope, "Over the years"];
  const element = region(
    page,
    () => api([unit.name, page.id], page.scope),
    async (address, signal) => {
      const yearsAddress = api([unit.name, page.id, "years"], { ...page.scope, limit: WHOLE_PAGE });
      /** @type {[Profile, List<Year>, string, boolean]} */
      const [subject, { results: years }, scope, cited] = await Promise.all([
        get(address, signal),
        get(yearsAddress, signal),
        describe(page.scope),
        hasCitations,
      ]);
      if (subject.publications === 0) return empty(`${nameIn(unit, subject)} has no ${scope.replace(/^all /, "")}.`);
      const among = subject.population ? `, among ${countedUnits(subject.population, unit)}` : "";
      return [
        affiliations(subject.organizations ?? []),
        h("p", { class: "caption" }, "Figures and ranks count ", h("strong", {}, scope), among, ". Ties share a rank."),
        await rankedFigures(unit, subject),
        source(address, AS_JSON),
        standing,
        section(
          title,
          h(
            "div",
            { class: "career" },
            years.length > 0 ? yearChart(years, subject, cited) : empty("None of these articles has a year."),
            highlights(unit, subject, cited),
          ),
          source(yearsAddress, [...AS_TABLE, ...(years.length > 0 ? asPictures(page, title) : [])]),
        ),
        (await hasImpact) &&
          impactSection(page, { subject, address, signal }, subject.publications, {
            more: unit === AUTHORS && percentiles(page, signal),
          }),
      ];
    },
  );
  return set(element, { class: "region leading" });
}

/**
 * @param {Unit} unit
 * @param {Profile} subject
 */
async function rankedFigures(unit, subject) {
  // A figure that needs data which the collection lacks is left out. The m-index only needs another year.
  const known = [...(await metricsOf(unit)), SNIP].filter(
    ({ key }) => !isImpact(key) && (subject[key] != null || key === "m_index"),
  );
  return figures(
    known.map(({ key, label, decimals, meaning }) => ({
      label: key === "m_index" ? `${label} in ${subject.as_of}` : label,
      value: number(valueOf(subject, key), decimals),
      detail: subject.ranks[key] == null ? "not ranked" : `rank ${number(subject.ranks[key])}`,
      hint: meaning,
    })),
  );
}

/**
 * @param {Unit} unit
 * @param {Row} subject
 * @param {boolean} cited Whether the collection has citations.
 */
function highlights(unit, subject, cited) {
  const { top_journal: journal, most_productive_year: productive, most_influential_year: influential } = subject;
  const link = (/** @type {JournalName} */ one) => unitLink(JOURNALS, one);
  /** @type {(label: string, kind: string, value: Child, detail?: string | null, ties?: Child[]) => Child} */
  const item = (label, kind, value, detail, ties = []) =>
    h(
      "div",
      { class: kind },
      h("dt", {}, label),
      h("dd", { class: "value" }, value ?? "None known"),
      h(
        "dd",
        {},
        detail,
        ties.length > 0 && ["; tied with ", joined(ties.slice(0, MOST_TIES_NAMED), ", ")],
        ties.length > MOST_TIES_NAMED && ` and ${ties.length - MOST_TIES_NAMED} more`,
      ),
    );
  /** @type {(label: string, kind: string, best: BestYear | null, detail: string | null) => Child} */
  const year = (label, kind, best, detail) =>
    item(label, kind, best?.year.toString(), detail, best?.tied_with.map(String));
  const mean =
    influential &&
    `${number(influential.avg_citations, 1)} citations per article, over ${counted(influential.publications, "article")}`;
  const share = journal && `${counted(journal.publications, "article")}, ${number(100 * journal.share)}% of all`;
  return h(
    "dl",
    { class: "highlights" },
    year("Most productive year", "publications", productive, productive && counted(productive.publications, "article")),
    cited && subject.citations > 0 && year("Most influential year", "avg_citations", influential, mean),
    unit !== JOURNALS &&
      item("Top journal", "top-journal", journal && link(journal), share, journal?.tied_with.map(link)),
  );
}

/**
 * @template Item
 * @param {Page} page
 * @param {string} name The list's route under the subject's.
 * @param {string} title
 * @param {Column<Item>[]} columns
 */
export function subjectTable(page, name, title, columns) {
  const address = () => api([page.section, page.id, name], { ...page.scope, limit: 10 });
  const content = region(page, address, async (address, signal) => {
    /** @type {List<Item>} */
    const list = await get(address, signal);
    return [
      list.results.length > 0 ? table({ list, address, signal }, columns) : empty(`No ${title.toLowerCase()} to list.`),
      source(address, AS_TABLE),
    ];
  });
  return section(title, content);
}

/** @param {Page} page */
export function journals(page) {
  /** @type {Column<JournalName & {publications: number, citations: number}>[]} */
  const columns = [
    { label: "Journal", cell: (journal) => unitLink(JOURNALS, journal) },
    { label: "Articles", class: "number", cell: ({ publications }) => number(publications) },
    { label: "Citations", class: "number", cell: ({ citations }) => number(citations) },
  ];
  return subjectTable(page, "journals", "Journals", columns);
}
