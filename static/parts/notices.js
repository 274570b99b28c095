// What a reader must know about the collection before quoting any figure.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** Null if the server is down, which the view reports. @type {Promise<import("../lib/types.js").Overview | null>} */
export const collection = get(api(["stats", "overview"])).catch(() => null);

export async function notices() {
  const overview = await collection;
  const notes = [];
  if (overview?.synthetic) {
    notes.push(["Synthetic data.", "This collection holds invented people, journals and articles."]);
  }
  if (overview?.author_stats === "stored") {
    notes.push([
      "Stored figures.",
      "Without a scope, authors' figures and ranks come from the source's author table. " +
        "They may not add up from the articles listed.",
    ]);
  }
  return notes.map(([lead, text]) => h("p", { role: "note" }, h("strong", {}, lead), " ", text));
}
