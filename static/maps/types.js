// The parts of maps, and of the analyses beside them, that the explorer reads.

/** @import { Edge, List, NetworkNode, Summary } from "../lib/types.js" */

/**
 * @typedef {{community: number, label: string, terms: string[], nodes: number, articles: number}} Cluster
 * @typedef {Summary & {counting: string, total_edges: number, notes: string[], clusters: Cluster[]}} MapSummary
 * @typedef {{graph: MapSummary, nodes: NetworkNode[], edges: Edge[], directed: boolean}} ScienceMap
 * @typedef {{label: string, replace_by: string, reason: string, articles: number}} Spelling
 * @typedef {{
 *   id: string, keyword: string, articles: number, years: {year: number, articles: number}[],
 *   first_quartile: number, median: number | null, third_quartile: number,
 *   bursts: {from_year: number, to_year: number, strength: number}[],
 * }} Trend
 * @typedef {{id: string, keyword: string, year: number, articles: number}} KeywordYear
 * @typedef {{
 *   community: number, label: string, terms: string[], keywords: number, articles: number, centrality: number,
 *   density: number, quadrant: "motor" | "niche" | "basic" | "emerging_or_declining",
 * }} Theme
 * @typedef {{
 *   step: number, id: string, title: string, first_author: string | null, year: number | null, citations: number,
 *   local_citations: number, path_share: number | null,
 * }} Step
 * @typedef {List<Step> & {meta: {articles: number, citation_links: number, broken_citations: number}}} MainPath
 * @typedef {{
 *   rank: number, id: string, label: string, doi: string | null, article_id: string | null, local_citations: number,
 * }} CitedWork
 * @typedef {{
 *   year: number, references: number, median_difference: number,
 *   top_reference: {id: string, label: string, local_citations: number} | null,
 * }} ReferenceYear
 * @typedef {List<ReferenceYear> & {meta: {references: number, undated_references: number}}} ReferenceYears
 */

export {};
