// What went wrong, in a visitor's words. The API's own are for programmers, and name parameters and routes.

import { withoutCommands } from "./messages.js";
import { conditionOf } from "./scope.js";
import { MOST_COMPARED, filterNamed, unitNamed, unitOf } from "./units.js";

/** @import { Problem } from "./api.js" */

/** @type {Record<string, string | undefined>} */
const BY_CODE = {
  unreachable: "The server cannot be reached.",
  explorer_failed: "The explorer could not show this.",
  unauthorized: "This server needs an API key.",
  loading: "The server is still loading the collection. This page will fill in when it has finished.",
  not_ready: "The server is still working out impact. This part will fill in shortly.",
  stale_cursor: "The collection has changed since this list began.",
  url_too_long: "That is too much text for one question.",
  rate_limited: "The server has had too many requests from you. Wait a moment.",
  overloaded: "The server is busy. Wait a moment.",
  database_unavailable: "The server cannot reach its database. Wait a moment.",
  deadline_exceeded: "The answer took too long. Narrow the scope, or ask for less.",
  internal_error: "The server failed. Whoever runs it will find the cause in its log.",
  needs_links: "This figure needs citations, and this collection has none.",
  needs_byline_order: "The c-score needs the order of each article's authors, which this collection lacks.",
  needs_datasets: "The S-index needs datasets with authors, and this collection has none.",
  needs_world: "This server has no snapshot of the world. Choose “This collection” instead.",
  read_only: "This server only shows the collection, and cannot change it.",
  needs_token: "This tab may not change the collection. Open the link that Lotka printed when it last started.",
  read_only_key: "An API key only reads. To change the collection, open the link that Lotka printed when it started.",
  foreign_origin: "The server takes changes only at its own address. Open the link that Lotka printed when it started.",
  too_large: "That is more than the server takes at once. Send it in parts, or send files as a zip.",
  length_required: "Something between this browser and the server, such as a proxy, hid the size of what was sent.",
  upload_broken: "The files did not arrive. The server may have stopped, or a file has changed since you chose it.",
  unknown_job: "The server no longer remembers this job.",
};
/** What a loaded world cannot answer, by the parameter at fault. @type {Record<string, string | undefined>} */
const BEYOND_THE_WORLD = {
  by: "The world's authors are ranked only by articles, citations and h-index.",
  percent: "Not that many of the world's authors were kept. Lower “Top percent”, or empty it for all who were.",
};

const AUTHOR_PARAMETERS = ["id", "author", "coauthor"];
/** What a parameter that names no unit seeks. */
const SOUGHT = new Map(
  Object.entries({
    subdomain: "subdomain",
    type: "type of article",
    genre: "kind of writing",
    language: "language",
    source: "source",
  }),
);

/** The value at fault. Of a parameter's several, it is the one that the API quotes. @param {Problem} problem */
export function refusedValue({ address, parameter, detail }) {
  const [path, query] = address.split("?");
  const values = new URLSearchParams(query).getAll(parameter);
  const isQuoted = (/** @type {string} */ value) => detail.includes(JSON.stringify(value));
  const quoted = values.find((value) => isQuoted(value) || isQuoted(conditionOf(parameter, value).id));
  return quoted ?? values.at(-1) ?? decodeURIComponent(path.split("/")[2] ?? "");
}

/** The unit, other than authors, that was looked for in vain. @param {Problem} problem */
export function soughtUnit(problem) {
  const { code, parameter, address } = problem;
  if (parameter === "id") return unitNamed(new URLSearchParams(address.split("?")[1]).get("unit") ?? "");
  return unitOf(parameter ? conditionOf(parameter, refusedValue(problem)).filter : code.replace("unknown_", ""));
}

/**
 * @param {Problem} problem
 * @param {{label: string, rule?: string}} [field] The one that holds the value at fault.
 */
export function explain(problem, field) {
  const { code, parameter, address, status } = problem;
  const params = new URLSearchParams(address.split("?")[1]);
  const { filter, id } = conditionOf(parameter, refusedValue(problem));
  const value = `“${id}”`;
  const sought = soughtUnit(problem)?.one.toLowerCase() ?? SOUGHT.get(filter);
  if (code === "needs_links" && address.includes("/potential-partners?")) {
    return "Suggestions need keywords or references, and this collection has neither.";
  }
  if (code === "deadline_exceeded" && address.startsWith("v1/report")) {
    return "The report took too long. Narrow the scope, or have whoever runs this server write it with “lotka report”.";
  }
  if (code === "needs_world" && BEYOND_THE_WORLD[parameter]) return BEYOND_THE_WORLD[parameter];
  if (BY_CODE[code]) return BY_CODE[code];
  if (code === "invalid_body") return `The server cannot take this. ${withoutCommands(problem.detail)}`;
  if (code === "unknown_source" && !parameter)
    return `This collection has no source ${value}. It may have been removed.`;
  if (code === "unknown_parameter") return `The address holds the filter “${parameter}”, which this server lacks.`;
  if (parameter === "id" && params.getAll("id").length > MOST_COMPARED) {
    return `At most ${MOST_COMPARED} can be compared, and ${value} is one too many.`;
  }
  if (parameter === "institution") {
    return `No library with the code ${value} holds anything here. For where authors work, filter by “Organisation”.`;
  }
  if (sought && namesakes(problem, value).length > 1) return `More than one ${sought} is called ${value}.`;
  if (sought) return `No ${sought} in this collection is called ${value}.`;
  if (code === "unknown_article") return `No article in this collection has the DOI or id ${value}.`;
  if (code === "unknown_author" || AUTHOR_PARAMETERS.includes(parameter)) return unknownAuthor(problem, value);
  if (status !== 400) return `The server's answer (status ${status}) cannot be read.`;
  if (parameter === "q") return "Search for at least one word, and no more than a title has.";
  if (filter === "text")
    return `${value} cannot be searched for. Give a few whole words, or a phrase in quotation marks.`;
  if (filterNamed(filter).values) return `“${filterNamed(filter).label}” cannot be ${value}.`;
  const [from, to] = [params.get("from_year"), params.get("to_year")];
  if (parameter === "from_year" && to && Number(from) > Number(to)) {
    return `The years run backwards, from ${from} to ${to}.`;
  }
  if (!field) return `The address holds “${refusedValue(problem)}”, which cannot be used.`;
  return field.rule ? brokenRule(field.label, field.rule, value) : `“${field.label}” cannot be ${value}.`;
}

/**
 * @param {string} label
 * @param {string} rule Such as "a whole number".
 * @param {string} quoted
 */
export function brokenRule(label, rule, quoted) {
  return `“${label}” must be ${rule}, not ${quoted}.`;
}

/**
 * @param {Problem} problem
 * @param {string} quoted
 */
function namesakes({ suggestions }, quoted) {
  return suggestions.filter(({ name }) => `“${name}”`.toLowerCase() === quoted.toLowerCase());
}

/**
 * @param {Problem} problem
 * @param {string} quoted
 */
function unknownAuthor(problem, quoted) {
  const { length } = namesakes(problem, quoted);
  if (length > 1) return `Several authors are called ${quoted}.`;
  return `No author in this collection has ${length > 0 ? "the" : "the full name or"} id ${quoted}.`;
}
