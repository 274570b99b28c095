// What the collection can answer, and what a reader must know about it before quoting any figure.

import { api, getPatiently } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { learnHighRisk } from "../lib/identity.js";
import { METRICS } from "../lib/metrics.js";
import { AUTHORS, learn } from "../lib/units.js";

/** @import { Options, Overview, World } from "../lib/types.js" */

/** @type {Promise<Overview | null>} */
export let collection;
/** The snapshot that is loaded, if any. @type {Promise<World | null>} */
export let world;
/** @type {Promise<Options | null>} */
export let options;
/** Without them, a zero would pass for a fact. @type {Promise<boolean>} */
export let hasCitations;
/** @type {Promise<boolean>} */
export let hasImpact;

/** At the start, and again whenever the workbench has changed the collection. */
export function learnCollection() {
  collection = getPatiently(api(["stats", "overview"]));
  world = collection.then((known) => known?.world ?? null);
  options = getPatiently(api(["options"])).then((known) => {
    if (!known) return null;
    learn(known);
    learnHighRisk(known);
    return known;
  });
  [hasCitations, hasImpact] = ["citations", "mncs"].map(async (metric) =>
    (await metricsOf(AUTHORS)).some(({ key }) => key === metric),
  );
}

learnCollection();

/** The figures that a unit has, and the collection has the data for. @param {import("../lib/units.js").Unit} unit */
export async function metricsOf(unit) {
  const known = await options;
  if (!known) return METRICS;
  return METRICS.filter(
    ({ key }) => known.metrics.includes(key) && (unit === AUTHORS || known.unit_metrics.includes(key)),
  );
}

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
