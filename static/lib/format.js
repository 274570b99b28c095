// Numbers and phrases. The text is English, so the numbers are too.

export const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
export const REGIONS = new Intl.DisplayNames("en", { type: "region" });
export const ALL_OF = new Intl.ListFormat("en-GB");

/** Such as "Bergen, Norway". @param {{city?: string | null, country?: string | null}} organization */
export function placeOf({ city, country }) {
  return [city, country && REGIONS.of(country)].filter(Boolean).join(", ");
}

/**
 * @param {number | null | undefined} value
 * @param {number} [decimals]
 */
export function number(value, decimals = 0) {
  return value?.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals }) ?? "–";
}

/** Such as "2.4 MB". @param {number} bytes */
export function fileSize(bytes) {
  const units = ["bytes", "kB", "MB", "GB", "TB"];
  const step = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  const value = bytes / 1000 ** step;
  return `${number(value, step > 0 && value < 10 ? 1 : 0)} ${units[step]}`;
}

/** In the reader's time zone. @param {string} instant */
export function moment(instant) {
  return new Date(instant).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** A share too small for one decimal does not read as none. @param {number | null} share */
export function percentage(share) {
  if (share === null) return "–";
  return share > 0 && share < 0.0005 ? "<0.1%" : `${number(100 * share, 1)}%`;
}

/**
 * @param {number | null} first
 * @param {number | null} last
 */
export function timespan(first, last) {
  return first === last ? String(first ?? "–") : `${first}–${last}`;
}

/**
 * @param {number} value
 * @param {string} one
 * @param {string} [many]
 */
export function counted(value, one, many = `${one}s`) {
  return `${number(value)} ${value === 1 ? one : many}`;
}

/**
 * Whether an article's citations are a fact. A 0 is only if a source says so, which not every answer tells.
 * @param {{citations?: number, citation_counts?: object}} article
 */
export function hasCount({ citations, citation_counts = {} }) {
  return Boolean(citations) || Object.keys(citation_counts).length > 0;
}

/**
 * @param {string} text
 * @param {number} most
 */
export function shortened(text, most) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join("").trimEnd()}…` : text;
}

/** The API refuses to search for anything else. @param {string} text */
export function isSearchable(text) {
  return /[\p{L}\p{N}]/u.test(text);
}

/** A name that the API spells as `book-chapter`, as "Book chapter". @param {string} slug */
export function spelledOut(slug) {
  return slug.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}

/** Without case, accents or punctuation. @param {string} text */
export function words(text) {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
