// The API key, for a server that needs one. It stays in this browser.

const ITEM = "lotka-api-key";

/** @returns {string | null} */
function stored() {
  try {
    return localStorage.getItem(ITEM);
  } catch {
    // A browser that blocks storage can still explore a server with no key.
    return null;
  }
}

export const key = stored();

/** @type {Record<string, string>} */
export const keyHeader = key ? { Authorization: `Bearer ${key}` } : {};

/**
 * Starts the page again, so that nothing fetched under another key stays on it.
 * @param {string | null} next
 */
export function useKey(next) {
  if (next) localStorage.setItem(ITEM, next);
  else localStorage.removeItem(ITEM);
  location.reload();
}
