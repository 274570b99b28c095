// The statistics of the collection, or of the articles in a scope.

import { h } from "../lib/dom.js";
import { counted, number, percentage, timespan } from "../lib/format.js";
import { controls, numberField } from "../parts/controls.js";
import { figures } from "../parts/lists.js";
import { overview } from "../parts/overview.js";
import { heading } from "../parts/region.js";
import { bradfordPanel, journalsPanel, sourcesPanel } from "../statistics/journals.js";
import { lotkaPanel } from "../statistics/lotka.js";
import { caption, strong } from "../statistics/panel.js";
import { countriesPanel, keywordsPanel } from "../statistics/tables.js";
import { citationsPanel, productionPanel } from "../statistics/years.js";

/** @import { Overview } from "../lib/types.js" */

const PANELS = [
  productionPanel,
  citationsPanel,
  lotkaPanel,
  bradfordPanel,
  journalsPanel,
  sourcesPanel,
  countriesPanel,
  keywordsPanel,
];

/** @param {import("../lib/route.js").Page} page */
export function statisticsView(page) {
  const asOf = numberField(page, "as_of", "As of", { min: 0, max: 9999, placeholder: "Now" });
  return h(
    "div",
    { class: "statistics" },
    heading(page, "Collection", "Statistics"),
    controls(asOf),
    overview(
      page,
      () => page.scope,
      (totals, scope) => [caption("Every figure counts ", strong(scope), "."), mainInformation(totals)],
      { withImpact: true },
    ),
    h(
      "div",
      { class: "halves" },
      PANELS.map((panel) => panel(page)),
    ),
  );
}

/** @param {Overview} overview */
function mainInformation(overview) {
  const { annual_growth_percent: growth, international_share: international, as_of: year } = overview;
  return figures([
    { label: "Articles", value: number(overview.articles) },
    { label: "Authors", value: number(overview.authors) },
    { label: "Journals", value: number(overview.journals) },
    { label: "Citations", value: number(overview.citations) },
    { label: "Years", value: timespan(overview.first_year, overview.last_year) },
    { label: "Annual growth", value: percentage(growth === null ? null : growth / 100) },
    { label: "Mean age", value: number(overview.avg_age, 1), detail: `years in ${year}` },
    {
      label: "Citations per article",
      value: number(overview.avg_citations, 1),
      detail: `${number(overview.avg_citations_per_year, 2)} a year`,
    },
    { label: "Authors per article", value: number(overview.authors_per_article, 2) },
    { label: "Articles per author", value: number(overview.articles_per_author, 2), detail: "articles / authors" },
    {
      label: "Single-authored",
      value: number(overview.single_authored_articles),
      detail: `by ${counted(overview.single_authors, "author")}`,
    },
    {
      label: "International",
      value: percentage(international),
      detail: international === null ? "no addresses" : counted(overview.international_articles, "article"),
    },
  ]);
}
