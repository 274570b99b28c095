// What the collection can answer, and what a reader must know about it before quoting any figure.

import { LOADING_PAUSE, api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { learnHighRisk } from "../lib/identity.js";
import { METRICS } from "../lib/metrics.js";
import { AUTHORS, learn } from "../lib/units.js";

/** @import { Problem } from "../lib/api.js" */
/** @import { Options, Overview } from "../lib/types.js" */

/**
 * Waits out the server's first load, and its reading of a large collection. Null if the server is down, which the view reports.
 * @param {string} address
 * @returns {Promise<any>}
 */
async function ask(address) {
  try {
    return await get(address);
  } catch (error) {
    if (!["loading", "deadline_exceeded"].includes(/** @type {Problem} */ (error).code)) return null;
    await new Promise((resolve) => setTimeout(resolve, LOADING_PAUSE));
    return ask(address);
  }
}

/** @type {Promise<Overview | null>} */
export const collection = ask(api(["stats", "overview"]));
/** The snapshot that is loaded, if any. */
export const world = collection.then((known) => known?.world ?? null);
/** @type {Promise<Options | null>} */
export const options = ask(api(["options"])).then((known) => {
  if (!known) return null;
  learn(known);
  learnHighRisk(known);
  return known;
});

/** The figures that a unit has, and the collection has the data for. @param {import("../lib/units.js").Unit} unit */
export async function metricsOf(unit) {
  const known = await options;
  if (!known) return METRICS;
  return METRICS.filter(
    ({ key }) => known.metrics.includes(key) && (unit === AUTHORS || known.unit_metrics.includes(key)),
  );
}

/** @param {string} metric */
const offers = async (metric) => (await metricsOf(AUTHORS)).some(({ key }) => key === metric);

/** Without them, a zero would pass for a fact. */
export const hasCitations = offers("citations");
export const hasImpact = offers("mncs");

export async function notices() {
  const known = await collection;
  const notes = [];
  if (known?.synthetic) {
    notes.push(["Synthetic data.", "This collection holds invented people, journals and articles."]);
  }
  if (known?.world?.synthetic) {
    notes.push(["Synthetic world.", "The snapshot that stands for the world holds invented people and articles."]);
  }
  if (known?.author_stats === "stored") {
    notes.push([
      "Stored figures.",
      "Without a scope, authors' figures and ranks come from the source's author table. " +
        "They may not add up from the articles listed.",
    ]);
  }
  if (known?.late_years) {
    const { late, checked } = known.late_years;
    notes.push([
      "The years may not be those of publication.",
      `Of ${number(checked)} articles whose DOI or arXiv id holds a year, ${number(late)} are dated years later. `,
      "That affects best years and impact. ",
      h("code", {}, "lotka enrich crossref"),
      " corrects those with a DOI.",
    ]);
  }
  return notes.map(([lead, ...text]) => h("p", { role: "note" }, h("strong", {}, lead), " ", text));
}
