// The figures that authors are ranked by.

/** @import { Metric } from "./types.js" */

/**
 * An `optional` figure needs data that many collections lack.
 * @type {{key: Metric, label: string, decimals: number, meaning: string, optional?: boolean}[]}
 */
export const METRICS = [
  { key: "publications", label: "Articles", decimals: 0, meaning: "The number of articles" },
  { key: "citations", label: "Citations", decimals: 0, meaning: "The sum of the articles' citations" },
  { key: "avg_citations", label: "Citations per article", decimals: 1, meaning: "The mean of the articles' citations" },
  { key: "h_index", label: "h-index", decimals: 0, meaning: "h articles have at least h citations each" },
  { key: "g_index", label: "g-index", decimals: 0, meaning: "The top g articles have at least g² citations together" },
  { key: "i10_index", label: "i10-index", decimals: 0, meaning: "Articles with at least 10 citations" },
  { key: "m_index", label: "m-index", decimals: 2, meaning: "The h-index per year since the first article" },
  {
    key: "fractional_publications",
    label: "Fractional articles",
    decimals: 1,
    meaning: "Each article is divided equally among its authors",
  },
  {
    key: "c_score",
    label: "c-score",
    decimals: 2,
    meaning: "From 0 to 6: six measures of citations, four of which allow for co-authors and the place on the byline",
    optional: true,
  },
  { key: "s_index", label: "S-index", decimals: 2, meaning: "The sum of the datasets' d-indices", optional: true },
];
