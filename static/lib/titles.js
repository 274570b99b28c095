// Titles that a source gives in capitals, as Web of Science does for journals and older articles.

const SMALL_WORDS = new Set(
  "an and as at but by de der des du et for from in into la of on or the to und via vs with".split(" "),
);
/** Those that no rule below tells from a word. */
const ACRONYMS = new Set(
  "AAAI ACM ACS AI AIAA AIDS AIP ASME COVID DNA EMBO EU HIV ICT IEEE IEICE IET ISI JAMA MRI NATO OECD PLOS RNA SARS SIAM UK USA".split(
    " ",
  ),
);
/** With a digit, with no vowel, a Roman numeral, or initials. */
const NO_WORD = /\d|^[B-DF-HJ-NP-TV-XZ]{2,}$|^X{0,3}(IX|IV|V?I{0,3})$|\./;
const AFTER_A_STOP = /(\p{L}\p{L}\.|[:?!]|\s-)\s*$/u;
const WORD = /(?:\p{Lu}\.){2,}|[\p{L}\p{M}\d]+(?:['’][\p{L}\p{M}]+)*/gu;

/** Gives a title in capitals a capital for each word, and leaves any other as it is. @param {string} title */
export function calmed(title) {
  // One short word may well be an acronym.
  if (/\p{Ll}/u.test(title) || !/\p{Lu}{5}|\p{Lu}\s+\p{Lu}/u.test(title)) return title;
  let previous = "";
  return title.replace(WORD, (word, at) => {
    const [before, after] = [title.slice(Math.max(at - 4, 0), at), title.slice(at + word.length, at + word.length + 1)];
    const lower = word.toLowerCase();
    // In "Vitamin A Deficiency", the letter is a name.
    const isSmall = SMALL_WORDS.has(lower) || (lower === "a" && SMALL_WORDS.has(previous));
    previous = lower;
    const abbreviates = before.endsWith("(") && after === ")" && word.length <= 5;
    if (/^\d+(ST|ND|RD|TH)$/.test(word)) return lower;
    if (ACRONYMS.has(word) || NO_WORD.test(word) || abbreviates) return word;
    // Web of Science also begins a subtitle with a bare hyphen.
    const isInside = /\S-$/.test(before) ? after === "-" : at > 0 && !AFTER_A_STOP.test(before) && /[\s-]/.test(after);
    return isSmall && isInside ? lower : word[0] + lower.slice(1);
  });
}

/** Makes "Garfield E" of "GARFIELD E", alone or at the start of a reference. @param {string} text */
export function calmedAuthor(text) {
  return text.replace(/^[\p{Lu}' -]{3,}(?= \p{Lu}{1,4}(,|$))/u, (family) =>
    family.replace(/(?<=\p{Lu})\p{Lu}+/gu, (rest) => rest.toLowerCase()),
  );
}
