// Who an author is: what that rests on, their ORCID and their other spellings.

import { h, joined } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { BASES, mayBeSeveral } from "../lib/identity.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Author } from "../lib/types.js" */

const SPELLINGS_UNFOLDED = 5;

/**
 * @param {Author} author With no scope, so that all their articles count.
 * @param {Child} toNamesakes
 */
export function identity(author, toNamesakes) {
  const { label, meaning } = BASES[author.identity.basis];
  const others = author.name_variants.filter((spelling) => spelling !== author.name);
  return h(
    "div",
    { class: mayBeSeveral(author) ? "identity doubtful" : "identity" },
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
