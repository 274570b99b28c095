// One article, or a work that only links know.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { LANGUAGES, REGIONS, hasCount, number, spelledOut } from "../lib/format.js";
import { originName } from "../lib/sources.js";
import { CATEGORIES, COUNTRIES, JOURNALS, KEYWORDS } from "../lib/units.js";
import { articleImpact } from "../parts/article-impact.js";
import { byline, doiLink, retractedMark } from "../parts/articles.js";
import { datasetFacts } from "../parts/dataset.js";
import { linkLists } from "../parts/links.js";
import { factList } from "../parts/lists.js";
import { organizationsOf } from "../parts/organization.js";
import { referenceList } from "../parts/references.js";
import { heading, region } from "../parts/region.js";
import { AS_JSON, source } from "../parts/source.js";
import { unitLink } from "../parts/unit-link.js";
import { toWorkbench } from "../workbench/links.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Article, Citations, OutsideWork } from "../lib/types.js" */

const FIRST_LINKS = 20;
const FIRST_REFERENCES = 100;

/** @param {Page} page */
export function articleView(page) {
  return region(
    page,
    () => api(["citations", page.id], { ...page.scope, limit: FIRST_LINKS }),
    async (address, signal) => {
      /** @type {Citations} */
      const answer = await get(address, signal);
      if (page.moveTo(answer.id)) return null;
      const { work } = answer;
      const all = api(["reference-lists", work.id], { limit: FIRST_REFERENCES });
      const references = work.in_collection ? await referenceList(all, signal) : null;
      return [
        work.in_collection ? record(page, work) : outsideRecord(page, work, address),
        work.in_collection &&
          (await articleImpact(page, { subject: work, address: api(["articles", work.id]), signal })),
        linkLists(answer, references, page.scope, signal),
      ];
    },
  );
}

/**
 * @param {Page} page
 * @param {Article} article
 */
function record(page, article) {
  const retracted = article.retracted && [retractedMark(), " "];
  return [
    heading(
      page,
      spelledOut(article.genre ?? "article"),
      article.title || article.id,
      retracted,
      h("code", {}, article.id),
      toWorkbench("duplicates", article.id, "Merge or part its records"),
    ),
    factList(facts(article)),
    source(api(["articles", article.id]), AS_JSON),
  ];
}

/**
 * @param {Page} page
 * @param {OutsideWork} work
 * @param {string} address
 */
function outsideRecord(page, { id, doi, year }, address) {
  return [
    heading(page, "Outside the collection", id, "Only links name this work, so it has no title or authors here."),
    factList([
      ["Year", String(year ?? "Not known")],
      ["DOI", doiLink(doi)],
    ]),
    source(address, AS_JSON),
  ];
}

/**
 * @param {Child[]} items
 * @param {string} separator
 */
function listed(items, separator) {
  return items.length > 0 && joined(items, separator);
}

/** @param {Article} article */
function citations(article) {
  if (!hasCount(article)) return ["Not known ", h("small", {}, "no source gives a count")];
  const { citations, citation_counts } = article;
  const sources = Object.keys(citation_counts).map((source) => `in ${originName(source)}`);
  const counts = Object.values(citation_counts).map((count, at) => `${number(count)} ${sources[at]}`);
  const unreported = "from stored links, since no source gives a count";
  const basis = counts.length > 1 ? `the largest of ${counts.join(", ")}` : (sources[0] ?? unreported);
  return [number(citations), " ", h("small", {}, basis)];
}

/**
 * @param {Article} article
 * @returns {[string, Child][]}
 */
function facts(article) {
  const { doi, journal, year } = article;
  const holders = article.institutions.map((isil) => h("code", {}, isil));
  const groups = article.groups.map(({ name }) => name);
  const filed = article.categories.map((id) => unitLink(CATEGORIES, { id, name: article.category_names?.[id] }));
  const countries = article.countries.map((id) => unitLink(COUNTRIES, { id, name: REGIONS.of(id) }));
  const keyword = (/** @type {string} */ name) => unitLink(KEYWORDS, { id: name.toLowerCase(), name });
  const identifiers = article.identifiers.filter((one) => one !== `doi:${doi}`).map((one) => h("code", {}, one));
  const derived = article.year_derived && [" ", h("small", {}, "of early access or of a preprint, not of publication")];
  return [
    [article.byline_ordered ? "Authors" : "Authors (order unknown)", byline(article, Infinity)],
    ["Organisations", organizationsOf(article)],
    ["Groups", listed(groups, "; ")],
    ["Citations", citations(article)],
    ["Year", year !== null && [String(year), derived]],
    ["Published in", article.container],
    [article.container ? "Series" : "Journal", journal && unitLink(JOURNALS, journal)],
    ["Publisher", article.publisher],
    ...datasetFacts(article),
    ["Abstract", article.abstract && h("p", { class: "abstract" }, article.abstract)],
    ["Keywords", listed(article.keywords.map(keyword), "; ")],
    ["Index terms", listed(article.index_terms.map(keyword), "; ")],
    ["Countries", listed(countries, ", ")],
    ["References", article.reference_count > 0 && number(article.reference_count)],
    ["Categories", listed(filed, "; ")],
    ["Type", article.type && spelledOut(article.type)],
    ["Language", article.language && LANGUAGES.of(article.language)],
    ["Open access", article.open_access != null && (article.open_access ? "Yes" : "No")],
    ["Held by libraries", listed(holders, ", ")],
    ["DOI", doiLink(doi)],
    ["Identifiers", listed(identifiers, ", ")],
  ];
}
