// What an author's identity rests on, in words.

/** @import { Basis, Row } from "./types.js" */

/** @type {Record<Basis, {label: string, meaning: string}>} */
export const BASES = {
  curated: { label: "Curated", meaning: "A merge or split made by hand holds these articles together." },
  orcid: { label: "Identified by ORCID", meaning: "At least half of these articles give the same one." },
  source_id: { label: "Identified by a source's id", meaning: "At least half of these articles give the same one." },
  evidence: {
    label: "Matched by evidence",
    meaning: "At least half of these articles have more in common than the name, such as co-authors.",
  },
  name: {
    label: "Name only",
    meaning: "These articles are grouped by a name, or a classic table's id, and may be the work of several people.",
  },
};

export const NAME_ONLY = "name only";
export const NAME_ONLY_LEGEND = `An author marked “${NAME_ONLY}” may be several people who share a name.`;

/** One article cannot be the work of several namesakes. @param {Row} author */
export function mayBeSeveral({ identity, publications }) {
  return identity?.basis === "name" && publications > 1;
}
