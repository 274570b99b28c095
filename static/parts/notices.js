// What a reader must know about the collection before quoting any figure.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";

export async function notices() {
  /** A view reports a server that is down. @type {import("../lib/types.js").Overview | null} */
  const overview = await get(api(["stats", "overview"])).catch(() => null);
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
