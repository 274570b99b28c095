// One article.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { byline } from "../parts/articles.js";
import { heading, region } from "../parts/region.js";
import { AS_JSON, source } from "../parts/source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Article } from "../lib/types.js" */

const SOURCES = new Map(
  Object.entries({
    bibliometrix: "a bibliometrix table",
    classic: "the classic tables",
    crossref: "Crossref",
    dimensions: "Dimensions",
    library: "a reference library",
    openalex: "OpenAlex",
    scopus: "Scopus",
    wos: "Web of Science",
  }),
);
const REGIONS = new Intl.DisplayNames("en", { type: "region" });

/** @param {import("../lib/route.js").Page} page */
export function articleView(page) {
  return region(
    page,
    () => api(["articles", page.id]),
    async (address, signal) => {
      /** @type {Article} */
      const article = await get(address, signal);
      if (page.moveTo(article.id)) return null;
      return [
        heading(page, "Article", article.title || article.id, h("code", {}, article.id)),
        h(
          "dl",
          { class: "facts" },
          facts(article).map(([term, value]) => value && [h("dt", {}, term), h("dd", {}, value)]),
        ),
        source(address, "article", AS_JSON),
      ];
    },
  );
}

/**
 * @param {Child[]} items
 * @param {string} separator
 */
function listed(items, separator) {
  return items.length > 0 && joined(items, separator);
}

/** @param {Article} article */
function citations({ citations, citation_counts }) {
  const sources = Object.keys(citation_counts).map((source) => `in ${SOURCES.get(source) ?? source}`);
  const counts = Object.values(citation_counts).map((count, at) => `${number(count)} ${sources[at]}`);
  const basis = counts.length > 1 ? `the largest of ${counts.join(", ")}` : (sources[0] ?? "no source gives a count");
  return [number(citations), " ", h("small", {}, basis)];
}

/**
 * @param {Article} article
 * @returns {[string, Child][]}
 */
function facts(article) {
  const { doi, journal, year } = article;
  const resolver = doi && `https://doi.org/${doi.split("/").map(encodeURIComponent).join("/")}`;
  const groups = article.groups.map(({ name }) => name);
  const filed = article.categories.map((id) => h("a", { href: href("categories", id) }, id));
  const countries = article.countries.map((code) => REGIONS.of(code));
  const identifiers = article.identifiers.filter((one) => one !== `doi:${doi}`).map((one) => h("code", {}, one));
  const derived = article.year_derived && [" ", h("small", {}, "of early access or of a preprint, not of publication")];
  return [
    [article.byline_ordered ? "Authors" : "Authors (order unknown)", byline(article, Infinity)],
    ["Groups", listed(groups, "; ")],
    ["Citations", citations(article)],
    ["Year", year !== null && [String(year), derived]],
    ["Journal", journal && h("a", { href: href("journals", journal.id) }, journal.title)],
    ["Abstract", article.abstract && h("p", { class: "abstract" }, article.abstract)],
    ["Keywords", listed(article.keywords, "; ")],
    ["Index terms", listed(article.index_terms, "; ")],
    ["Countries", listed(countries, ", ")],
    ["References", article.reference_count > 0 && number(article.reference_count)],
    ["Categories", listed(filed, ", ")],
    ["Type", article.type],
    ["DOI", doi && h("a", { href: resolver, rel: "noreferrer" }, doi)],
    ["Identifiers", listed(identifiers, ", ")],
  ];
}
