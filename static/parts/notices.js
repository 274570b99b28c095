// What the collection can answer, and what a reader must know about it before quoting any figure.

import { LOADING_PAUSE, api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { METRICS } from "../lib/metrics.js";

/** @import { Problem } from "../lib/api.js" */
/** @import { Options, Overview } from "../lib/types.js" */

/**
 * Waits out the server's first load. Null if the server is down, which the view reports.
 * @param {string} address
 * @returns {Promise<any>}
 */
async function ask(address) {
  try {
    return await get(address);
  } catch (error) {
    if (/** @type {Problem} */ (error).code !== "loading") return null;
    await new Promise((resolve) => setTimeout(resolve, LOADING_PAUSE));
    return ask(address);
  }
}

/** @type {Promise<Overview | null>} */
export const collection = ask(api(["stats", "overview"]));
/** @type {Promise<Options | null>} */
export const options = ask(api(["options"]));

/** The figures that the collection has the data for. */
export const offeredMetrics = options.then((known) =>
  METRICS.filter(({ key }) => known?.metrics.includes(key) ?? true),
);

/** Without them, a zero would pass for a fact. */
export const hasCitations = offeredMetrics.then((offered) => offered.some(({ key }) => key === "citations"));

export async function notices() {
  const known = await collection;
  const notes = [];
  if (known?.synthetic) {
    notes.push(["Synthetic data.", "This collection holds invented people, journals and articles."]);
  }
  if (known?.author_stats === "stored") {
    notes.push([
      "Stored figures.",
      "Without a scope, authors' figures and ranks come from the source's author table. " +
        "They may not add up from the articles listed.",
    ]);
  }
  return notes.map(([lead, text]) => h("p", { role: "note" }, h("strong", {}, lead), " ", text));
}
