// What can be mapped, in a visitor's words.

/**
 * `many` is what its nodes are called, and `link` says what joins two.
 * @typedef {{kind: string, unit: string, label: string, many: string, link: string}} Subject
 * @typedef {{name: string, shows: string, size: string, weight: string, units: Record<string, string[]>}} Kind
 */

/** The first kind, and the first unit of each, is the default. @type {Record<string, Kind>} */
export const KINDS = {
  cooccurrence: {
    name: "Co-occurrence",
    shows: "Clusters are the topics of the literature.",
    size: "article",
    weight: "shared article",
    units: {
      keywords: ["Keywords used together", "keywords", "each article whose authors chose both"],
      index_terms: ["Index terms used together", "index terms", "each article that a database files under both"],
      terms: ["Phrases of titles and abstracts", "phrases", "each article whose title or abstract has both"],
      categories: ["Categories that overlap", "categories", "each article that is in both"],
    },
  },
  coauthorship: {
    name: "Co-authorship",
    shows: "Clusters are circles of collaboration.",
    size: "article",
    weight: "shared article",
    units: {
      authors: ["Authors who write together", "authors", "each article that they wrote together"],
      organizations: ["Organisations that write together", "organisations", "each article with an author at both"],
      countries: ["Countries that write together", "countries", "each article with an address in both"],
    },
  },
  cocitation: {
    name: "Co-citation",
    shows: "Clusters are the earlier work that the literature builds on.",
    size: "citing article",
    weight: "co-citation",
    units: {
      references: ["References cited together", "references", "each article that cites both"],
      authors: ["Authors cited together", "cited authors", "each article that cites both as first authors"],
      journals: ["Journals cited together", "cited journals", "each article that cites both"],
    },
  },
  coupling: {
    name: "Bibliographic coupling",
    shows: "Clusters draw on the same literature, so this also places work too new to be cited.",
    size: "article",
    weight: "shared reference",
    units: {
      articles: ["Articles with the same references", "articles", "each work that both cite"],
      authors: ["Authors with the same references", "authors", "each work that both cite"],
      journals: ["Journals with the same references", "journals", "each work that both cite"],
      organizations: ["Organisations with the same references", "organisations", "each work that both cite"],
      countries: ["Countries with the same references", "countries", "each work that both cite"],
    },
  },
  citation: {
    name: "Citation",
    shows: "Lines run clockwise, from the citing to the cited.",
    size: "article",
    weight: "citation",
    units: {
      articles: ["Articles that cite each other", "articles", "a citation from one to the other"],
      authors: ["Authors who cite each other", "authors", "each citation from one to the other"],
      journals: ["Journals that cite each other", "journals", "each citation from one to the other"],
    },
  },
};

/** @type {Subject[]} */
export const SUBJECTS = Object.entries(KINDS).flatMap(([kind, { units }]) =>
  Object.entries(units).map(([unit, [label, many, link]]) => ({ kind, unit, label, many, link })),
);

/** Undefined if the address names no map. @param {import("../lib/route.js").Page} page */
export function subjectOf(page) {
  const [kind, unit] = [page.get("kind") || SUBJECTS[0].kind, page.get("unit")];
  return SUBJECTS.find((one) => one.kind === kind && (!unit || one.unit === unit));
}

/** The changes to an address that show this map, with nothing selected. @param {Subject} subject */
export function showing({ kind, unit }) {
  return { kind, unit, node: null, community: null };
}
