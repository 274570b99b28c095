// What an author's identity rests on, and whether to doubt it, in words.

import { number, words } from "./format.js";

/** @import { Basis, Identity, Named, Options } from "./types.js" */

/** @type {Record<Basis, {label: string, meaning: string}>} */
export const BASES = {
  curated: { label: "Curated", meaning: "A merge or split made by hand holds these articles together." },
  orcid: { label: "Identified by ORCID", meaning: "At least half of these articles give the same one." },
  source_id: { label: "Identified by a source's id", meaning: "At least half of these articles give the same one." },
  evidence: {
    label: "Matched by evidence",
    meaning: "At least half of these articles have more in common than the name, such as co-authors.",
  },
  name: { label: "Matched by name", meaning: "These articles are grouped by a name, or a classic table's id." },
};

export const SEVERAL = "(several people?)";
export const SEVERAL_LEGEND = `An author marked ${SEVERAL} is probably more than one person, all counted as one.`;

/** Until the server's options give it, nobody is marked. */
let highRisk = Infinity;

/** @param {Options} options */
export function learnHighRisk(options) {
  highRisk = options.high_lumping_risk;
}

/** @param {{identity?: Identity}} author */
export function mayBeSeveral({ identity }) {
  return (identity?.lumping_risk ?? 0) >= highRisk;
}

/** Such as "J. Zhang (several people?)", since the given name may be that of just one. @param {Named} author */
export function asSeveral({ id, name }) {
  const [first, ...rest] = name.split(" ");
  const initial = /^\p{Lu}\p{M}*/u.exec(first)?.[0];
  if (!initial || rest.length === 0) return `${name} ${SEVERAL}`;
  // Most ids begin with the family name, and so tell it from a middle name.
  const bare = (/** @type {string} */ text) => words(text).join("");
  const endings = rest.map((_, at) => rest.slice(at).join(" "));
  const family = endings.find((ending) => bare(ending) && bare(id).startsWith(bare(ending))) ?? endings[0];
  return `${initial}. ${family} ${SEVERAL}`;
}

/** An estimate is never certain. @param {number} chance */
export function chanceOf(chance) {
  return chance > 0.99 ? "over 99%" : `about ${number(100 * chance)}%`;
}
