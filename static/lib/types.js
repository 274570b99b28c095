// The parts of the API's answers that the explorer reads. `/openapi.json` describes them in full.

/**
 * @typedef {"publications" | "citations" | "avg_citations" | "h_index" | "m_index" | "snip"} Metric Those that the code names.
 * @typedef {"mncs" | "pp_top10" | "pp_top1" | "p_top10" | "p_top1"} Indicator Those of impact.
 * @typedef {{key: Metric | Indicator, label: string, decimals: number, meaning: string}} Figure
 * @typedef {Record<string, string | string[] | number | boolean | null | undefined>} Query
 * @typedef {{id: string, name: string}} Named
 * @typedef {"curated" | "orcid" | "source_id" | "evidence" | "name"} Basis
 * @typedef {{id: string, title: string}} JournalName
 * @typedef {{year: number, publications: number, citations: number, avg_citations: number}} Year
 * @typedef {Year & {tied_with: number[]}} BestYear
 * @typedef {Row & {superdomain: string, subdomain: string | null}} Category
 * @typedef {{id: string, title: string, year: number | null, citations: number, retracted?: boolean}} SharedArticle
 */

/**
 * @typedef {"no_year" | "unscored_genre" | "no_citation_count" | "no_world_cell" | "no_scored_articles" | "no_share"
 *   | "not_ready"} Unscored
 * @typedef {{baseline: "collection" | "world", normalize_by: "field" | "year", reason: Unscored | null}} Scoring
 * @typedef {Scoring & Record<"ncs" | "top10" | "top1" | "percentile", number | null> & {thin: boolean | null}} ArticleImpact
 * @typedef {Scoring & Record<Indicator | "scored" | "thin_share", number | null> & {
 *   counting: "full" | "fractional", mncs_interval?: [number, number] | null, pp_top10_interval?: [number, number] | null,
 *   without_world_cell?: number,
 * }} Impact
 * @typedef {{
 *   basis: Basis, namesakes: number, lumping_risk: number | null, split: {authors: number, largest: number} | null,
 * }} Identity
 * @typedef {{
 *   kind: "lump" | "split", authors: (Named & {publications: number, citations: number, rank: number | null})[],
 *   chance: number | null, reasons: string[], command: string,
 * }} Doubt
 */

/**
 * @template Item
 * @typedef {{results: Item[], meta: {count: number, next_cursor: string | null}}} List
 */

/**
 * @typedef {Record<Metric, number | null> & {
 *   id: string, name: string | null, title?: string, rank?: number, publications: number, citations: number,
 *   identity?: Identity, organizations?: Affiliation[], impact: Impact,
 *   country?: string | null, city?: string | null, other_names?: string[],
 *   top_journal: (JournalName & {publications: number, share: number, tied_with: JournalName[]}) | null,
 *   most_productive_year: BestYear | null, most_influential_year: BestYear | null,
 * }} Row An author, or any other unit.
 * @typedef {Named & {articles: number, first_year: number | null, last_year: number | null}} Affiliation
 * @typedef {Row & {types: string[], parents: Named[], children: Named[], other_names: string[]}} Organization
 * @typedef {Row & {members: (Named & {from_year: number | null, to_year: number | null})[]}} Team
 * @typedef {Named & {
 *   publications: number, citations: number, organization?: Named | null, keywords: Named[], shared_keywords: number,
 *   references: {id: string, title: string | null}[], shared_references: number, path: Named[],
 * }} Partner
 * @typedef {List<Partner> & {meta: Record<"subject_articles" | "compared_articles" | "terms_left_out", number>}} Partners
 * @typedef {Row & {ranks: Partial<Record<Figure["key"], number | null>>, population?: number, as_of?: number}} Profile
 * @typedef {Row & {years: Year[], shared: {id: string, articles: number}[]}} Compared
 * @typedef {Profile & Named & {
 *   orcid: string | null, name_variants: string[], identity: Identity, first_year: number | null, world?: InWorld,
 * }} Author
 * @typedef {List<Row> & {
 *   meta: {by: Figure["key"], population: number, cutoff: number, unranked?: number, min_publications: number, as_of?: number},
 * }} Ranking
 * @typedef {{year: number, h_index: number, citations: number}} HIndexYear
 * @typedef {List<HIndexYear> & {meta: {dated_links: number, undated_links: number}}} HIndexHistory
 * @typedef {SharedArticle & {
 *   doi: string | null, type: string | null, journal: JournalName | null, categories: string[],
 *   organizations: Named[], authors: (Named & {organizations: Named[]})[],
 *   byline_length: number, byline_ordered: boolean, groups: {name: string}[],
 *   identifiers: string[], year_derived: boolean, citation_counts: Record<string, number>, abstract: string | null,
 *   keywords: string[], index_terms: string[], countries: string[], reference_count: number,
 *   genre: string, language: string | null, open_access: boolean | null, container: string | null,
 *   category_names: Record<string, string | undefined>, impact: ArticleImpact,
 *   reported_impact: {fwci: number | null, percentile: number | null} | null,
 *   publisher: string | null, institutions: string[], topic: Topic | null, fair_score: number | null,
 *   fair_score_extrapolated: boolean, d_index: number | null, d_index_parts: DIndexParts | null, in_collection: true,
 * }} Article
 * @typedef {Record<"id" | "name" | "subfield_name" | "field_name" | "domain_name", string | null>} Topic
 * @typedef {Record<"citations" | "mentions" | `${"fair" | "citation" | "mention"}_divisor`, number>} DIndexParts
 * @typedef {{id: string, doi: string | null, year: number | null, in_collection: false}} OutsideWork
 * @typedef {Article | OutsideWork} LinkedWork
 * @typedef {Record<"text" | "author" | "source" | "volume" | "page" | "title" | "doi" | "id" | "article_id" | "matched_by", string | null> & {
 *   position: number, year: number | null,
 * }} Reference
 * @typedef {{count: number, unmatched_count: number, results: LinkedWork[], next: string | null}} LinkList
 * @typedef {{id: string, work: LinkedWork, references: LinkList, cited_by: LinkList, note?: string}} Citations
 * @typedef {{
 *   articles: number, authors: number, journals: number, categories: number, citations: number,
 *   first_year: number | null, last_year: number | null, synthetic: boolean, author_stats: "computed" | "stored",
 *   single_authored_articles: number, single_authors: number, international_articles: number, as_of: number,
 *   annual_growth_percent: number | null, avg_age: number | null, avg_citations: number | null,
 *   avg_citations_per_year: number | null, authors_per_article: number | null, articles_per_author: number | null,
 *   international_share: number | null, citation_links: number, scope?: object, impact: Impact,
 *   late_years: {checked: number, late: number} | null, world?: World | null,
 * }} Overview
 * @typedef {{name: string, label: string, values: {id: string, name: string, articles: number}[] | null}} Filter
 * @typedef {{
 *   metrics: string[], unit_metrics: string[], filters: Filter[], has_hierarchy: boolean, high_lumping_risk: number,
 *   units: {name: string, filter: string, label: string, members: string | null}[],
 * }} Options
 * @typedef {{
 *   length: number | null, max_hops: number, distance: number | null, authors: Named[],
 *   hops: {weight: number, articles: SharedArticle[]}[],
 * }} Path
 */

/**
 * @typedef {{
 *   id: string, type: string, label: string, community: number,
 *   x: number, y: number, publications?: number, citations?: number, h_index?: number, year?: number,
 *   retracted?: boolean, organization?: string, organization_id?: string,
 *   occurrences?: number, link_strength?: number, avg_year?: number | null, avg_ncs?: number | null,
 *   avg_citations?: number | null, doi?: string | null, article_id?: string | null,
 * }} NetworkNode
 * @typedef {{source: string, target: string, type: string, weight: number}} Edge
 * @typedef {{
 *   name: string, ego?: string, total_nodes: number, truncated: boolean, total_articles?: number,
 *   total_authors?: number, skipped_articles?: number, unordered_articles?: number, density: number,
 *   components: number, communities: number, modularity: number | null, effective_size?: number | null,
 *   constraint?: number | null, partial?: string,
 * }} Summary
 * @typedef {{graph: Summary, nodes: NetworkNode[], edges: Edge[]}} Network
 */

/**
 * @typedef {{
 *   source: "openalex" | "classic" | "inspire", date: string, bytes: number, works: number, authors: number,
 *   synthetic: boolean, citations: "reported" | "references" | "references_without_self", percent: number,
 *   kept_authors: number, kept_works: number, organizations: string[], countries: string[], works_loaded: boolean,
 * }} World
 * @typedef {Record<"publications" | "citations" | "h_index", number>} WorldFigures
 * @typedef {{population: number, ranks: WorldFigures, top_percent: WorldFigures}} Standing
 * @typedef {Standing & {
 *   date: string, field: (Named & Standing) | null, own: (Standing & WorldFigures) | null, note: string | null,
 * }} InWorld
 * @typedef {Row & {source_id: string}} WorldRow Its `id` is null if they have no page.
 * @typedef {List<WorldRow> & {meta: {by: Figure["key"], population: number, cutoff: number, world: World}}} WorldRanking
 */

/**
 * @typedef {{reason: string, count: number, lines: number[]}} Remark
 * @typedef {Record<"read" | "added" | "updated" | "unchanged" | "merged" | "skipped" | "filtered", number> & {
 *   name: string, format: string, skips: Remark[], notes: Remark[],
 * }} FileReport
 * @typedef {{
 *   outcome: "changed" | "unchanged" | "dry_run" | "refused", files: FileReport[],
 *   skipped_files: {name: string, reason: string}[], deleted_articles: number, deleted_links: number, notes: string[],
 *   merged_by_title: unknown[], waiting_members?: {team: string, author: string}[], decision?: {number: number},
 *   totals: {articles: number, authors: number}, doubts: {top_authors: number, lumps: number, splits: number},
 * }} LoadReport
 * @typedef {Named & Record<"identified" | "left_out" | "duplicates" | "articles" | "only_here" | "links", number> & {
 *   loaded_at: string | null, formats: string[], report?: LoadReport | null,
 *   files: {name: string, format: string, sha256: string | null, bytes: number | null, read: number}[],
 * }} Source
 * @typedef {Record<"identified" | "left_out" | "duplicates" | "articles" | "excluded" | "included", number> & {
 *   sources: (Named & {identified: number, included: number})[], combinations: {sources: string[], articles: number}[],
 * }} Overlap
 * @typedef {{
 *   enabled: boolean, can_write: boolean, max_upload_bytes: number, services: string[], column_fields: string[],
 * }} Workbench
 * @typedef {{
 *   id: string, kind: string, description: string, dry_run: boolean,
 *   state: "queued" | "running" | "done" | "failed" | "cancelled", stage: string | null, progress: number | null,
 *   created_at: string, error: string | null, report: LoadReport | null,
 * }} Job
 */

export {};
