// Who an author is: what that rests on, their ORCID and their other spellings.

import { h, joined } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { BASES, chanceOf, mayBeSeveral } from "../lib/identity.js";
import { href } from "../lib/route.js";
import { ifWriter } from "../workbench/links.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Author, Identity } from "../lib/types.js" */

const SPELLINGS_UNFOLDED = 5;

/**
 * @param {Author} author With no scope, so that all their articles count.
 * @param {Child} toNamesakes
 */
export function identity(author, toNamesakes) {
  const { label, meaning } = BASES[author.identity.basis];
  const isDoubtful = mayBeSeveral(author);
  const spelt = new Set([author.name, ...author.name_variants]);
  // The heading of one in doubt has only the initial.
  const others = [...spelt].slice(isDoubtful ? 0 : 1);
  return h(
    "div",
    { class: isDoubtful ? "identity doubtful" : "identity" },
    isDoubtful && warning(author.identity),
    h(
      "p",
      {},
      h("strong", {}, `${label}.`),
      " ",
      author.publications > 1 ? meaning : "The collection has one article of theirs.",
      toNamesakes && [" ", toNamesakes],
    ),
    author.orcid && h("p", {}, "ORCID ", orcidLink(author.orcid)),
    others.length > 0 && spellings(others),
  );
}

/** @param {Identity} identity */
function warning({ lumping_risk: risk, split }) {
  return [
    h(
      "p",
      {},
      h("strong", {}, "Probably several people."),
      ` The chance that over a tenth of these articles are someone else's is ${chanceOf(Number(risk))}.`,
      " Do not quote these figures as one person's. ",
      h("a", { href: href("doubts") }, "See the doubts"),
    ),
    split &&
      h(
        "p",
        {},
        ifWriter("Adding the files again with “Tell namesakes apart”", [
          "Loading the collection with ",
          h("code", {}, "--split-namesakes"),
        ]),
        ` would make ${counted(split.authors, "author")} of this one, the largest with `,
        `${counted(split.largest, "article")}.`,
      ),
  ];
}

/** @param {string} orcid */
function orcidLink(orcid) {
  return h("a", { href: `https://orcid.org/${encodeURIComponent(orcid)}`, rel: "noreferrer" }, orcid);
}

/** @param {string[]} names */
function spellings(names) {
  // A name may hold a comma, or run from right to left.
  const list = joined(
    names.map((name) => h("bdi", {}, name)),
    "; ",
  );
  if (names.length <= SPELLINGS_UNFOLDED) return h("p", {}, "Also written ", list);
  return h("details", {}, h("summary", {}, counted(names.length, "other spelling")), list);
}
