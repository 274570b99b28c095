// The scope: which articles count. It is the part of the address that goes with the reader from page to page.

/** @import { Unit } from "./units.js" */
/** The values of each parameter, as the API takes them. @typedef {Record<string, string[]>} Scope */
/** One value of one filter. @typedef {{filter: string, id: string, leftOut?: boolean}} Condition */

/** These choose who is ranked, and not which articles count. */
export const MEMBERS = ["affiliated_with", "based_in", "member_of"];
/** These say which articles one is compared with, for impact. */
export const CELLS = ["baseline", "normalize_by"];
/** These say how impact is worked out. They go with the reader too, but few routes take them. */
export const METHOD = ["counting", ...CELLS];
/**
 * Every other parameter is of the scope. So a filter that the server gains needs no entry, and a mistyped one is
 * refused instead of ignored.
 */
const OF_VIEWS = new Set([
  ...["by", "percent", "min_publications", "compare", "q", "sort", "as_of", "self_citations", "field"],
  ...["author", "coauthor", "subdomain", "min_citations", "from", "to", "max_hops", "unit", "id", "chart"],
  ...["include_ego", "include_articles", "include_authors", "role", "depth", "min_weight", "max_nodes"],
  ...["max_neighbours", "between", "and", "partners", "kind", "population", ...MEMBERS, ...METHOD],
  ...["min_occurrences", "resolution", "link_counting", "colour", "node", "community", "since", "until"],
  // These come along when an address is made from a request to the API.
  ...["limit", "cursor", "format", "bom", "analyze", "ranks", "intervals"],
]);
export const YEARS = ["from_year", "to_year"];

/**
 * @param {URLSearchParams} params
 * @returns {Scope}
 */
export function scopeIn(params) {
  const names = [...params.keys()].filter((name) => !OF_VIEWS.has(name));
  const entries = names.map((name) => /** @type {const} */ ([name, [...new Set(params.getAll(name))].filter(Boolean)]));
  return Object.fromEntries(entries.filter(([, values]) => values.length > 0));
}

/**
 * What goes from page to page.
 * @param {URLSearchParams} params
 * @returns {Scope}
 */
export function carriedIn(params) {
  return { ...scopeIn(params), ...Object.fromEntries(METHOD.map((name) => [name, params.getAll(name)])) };
}

/** @param {Scope} scope */
export function isNarrowed(scope) {
  return Object.keys(scope).some((name) => name !== "descendants");
}

/** Whether an organisation has its sub-organisations' articles too. @param {Scope} scope */
export function hasDescendants({ descendants }) {
  return descendants?.[0] === "true";
}

/**
 * The changes to an address that turn one scope into another.
 * @param {Scope} from
 * @param {Scope} to
 * @returns {Scope}
 */
export function replacing(from, to) {
  return { ...Object.fromEntries(Object.keys(from).map((name) => [name, []])), ...to };
}

/**
 * @param {string} parameter
 * @param {string} value
 * @returns {Condition}
 */
export function conditionOf(parameter, value) {
  const [, filter, id] = (parameter === "exclude" && /^([^:]+):(.*)$/s.exec(value)) || [];
  return filter ? { filter, id, leftOut: true } : { filter: parameter, id: value };
}

/** @param {Condition} condition */
export function asParameter({ filter, id, leftOut }) {
  return leftOut ? ["exclude", `${filter}:${id}`] : [filter, id];
}

/** The filters but the years, with what is left out last. @param {Scope} scope */
export function conditions(scope) {
  const filters = Object.entries(scope).filter(([name]) => ![...YEARS, "descendants"].includes(name));
  const all = filters.flatMap(([name, values]) => values.map((value) => conditionOf(name, value)));
  return all.sort((a, b) => Number(Boolean(a.leftOut)) - Number(Boolean(b.leftOut)));
}

/**
 * @param {string} a
 * @param {string} b
 */
function alike(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}

/**
 * @param {Scope} scope
 * @param {Condition} condition
 */
export function holds(scope, condition) {
  const [parameter, value] = asParameter(condition);
  return scope[parameter]?.some((held) => alike(held, value)) ?? false;
}

/**
 * The change that takes a condition away.
 * @param {Scope} scope
 * @param {Condition} condition
 * @returns {Scope}
 */
export function removing(scope, condition) {
  const [parameter, value] = asParameter(condition);
  return { [parameter]: scope[parameter]?.filter((held) => !alike(held, value)) ?? [] };
}

/**
 * The changes that add a condition, and take away its opposite.
 * @param {Scope} scope
 * @param {Condition} condition
 * @returns {Scope}
 */
export function adding(scope, condition) {
  const [parameter, value] = asParameter(condition);
  const opposite = removing(scope, { ...condition, leftOut: !condition.leftOut });
  return { ...opposite, [parameter]: [...removing(scope, condition)[parameter], value] };
}

/**
 * Whether a scope can say "those of these articles that are also this one's". It cannot if it has only others of
 * the kind, since a filter's values mean any of them.
 * @param {Scope} scope
 * @param {Unit} unit
 * @param {string} id
 */
export function canNarrow(scope, { filter }, id) {
  return !scope[filter] || holds(scope, { filter, id });
}

/**
 * The articles that two of a kind share are those of one, in a scope of the other. Undefined if no scope says that.
 * @param {Scope} scope
 * @param {Unit} unit
 * @param {string[]} pair
 */
export function sharing(scope, unit, pair) {
  const at = [1, 0].find((at) => canNarrow(scope, unit, pair[at]));
  return at === undefined ? undefined : { id: pair[1 - at], scope: { ...scope, [unit.filter]: [pair[at]] } };
}
