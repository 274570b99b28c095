// Numbers as people type them.

/** With `decimal`, the number may have a fraction, and must be above `min`. @typedef {{min: number, max?: number, decimal?: boolean}} Range */

const LARGEST = 2 ** 31 - 1;
const IN_THOUSANDS = /^[1-9]\d{0,2}([,.'\s]\d{3})+$/;

/**
 * The number as the API takes it, or null if the text is none in range.
 * @param {string} typed
 * @param {Range} range
 */
export function readNumber(typed, { min, max = LARGEST, decimal = false }) {
  const text = typed.normalize("NFKC").trim();
  // Every decimal here is small, so its comma cannot mark thousands.
  if (decimal) {
    const plain = text.replace(/\s*%$/, "").replace(",", ".").replace(/^\./, "0.");
    return /^\d+(\.\d+)?$/.test(plain) && Number(plain) > min && Number(plain) <= max ? plain : null;
  }
  const digits = IN_THOUSANDS.test(text) ? text.replace(/\D/g, "") : text;
  return /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max ? String(Number(digits)) : null;
}

/** @param {Range} range */
export function describeRange({ min, max, decimal }) {
  if (decimal) return `a number above ${min}${max === undefined ? "" : ` and at most ${max}`}`;
  return max === undefined ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`;
}
