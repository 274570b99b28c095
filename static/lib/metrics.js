// The figures that authors are ranked by.

/** @type {{key: import("./types.js").Metric, label: string, decimals: number, meaning: string}[]} */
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
];
