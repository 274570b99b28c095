// The parts of the statistics that the explorer reads.

/**
 * @template Item, Summary
 * @typedef {import("../lib/types.js").List<Item> & {meta: Summary}} Statistic
 */

/**
 * @typedef {{articles_without_year: number, first_year: number, last_year: number}} Timespan
 * @typedef {Statistic<
 *   {year: number, articles: number, cumulative_articles: number},
 *   Timespan & {annual_growth_percent: number | null}
 * >} Production
 * @typedef {Statistic<
 *   {year: number, articles: number, avg_citations: number | null, avg_citations_per_year: number | null},
 *   Timespan & {as_of: number}
 * >} Citations
 * @typedef {Statistic<
 *   {articles: number, authors: number, share: number, fitted_share: number | null, theoretical_share: number},
 *   {population: number, fit: {beta: number, constant: number, r_squared: number | null} | null}
 * >} Lotka
 * @typedef {Statistic<
 *   {position: number, id: string, title: string, articles: number, cumulative_articles: number,
 *     cumulative_share: number, zone: number},
 *   {articles_without_journal: number, multiplier: number | null,
 *     zones: {zone: number, journals: number, articles: number, tied_journals: number}[]}
 * >} Bradford
 * @typedef {Statistic<
 *   {id: string, title: string, year: number, articles: number, cumulative_articles: number},
 *   Timespan & {journals: number, total_journals: number}
 * >} Sources
 * @typedef {Statistic<
 *   {code: string, name: string, articles: number, authorships: number, single_country_articles: number,
 *     multi_country_articles: number},
 *   {articles_without_country: number, authorships_without_country: number}
 * >} Countries
 * @typedef {Statistic<
 *   {keyword: string, articles: number, share: number},
 *   {field: "keywords" | "index_terms" | "title", articles_without_keyword: number}
 * >} Keywords
 */

export {};
