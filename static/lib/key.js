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

/**
 * A link may bring one as `#/…?key=`, which no server is sent. It is taken out of the address, and is not stored.
 * @returns {string | null}
 */
function inAddress() {
  const [, route, query] = /^([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const params = new URLSearchParams(query);
  const given = params.get("key");
  if (given === null) return null;
  params.delete("key");
  history.replaceState(history.state, "", params.size > 0 ? `${route}?${params}` : route);
  // Anything else cannot be sent in a header.
  return /^[!-~]+$/.test(given) ? given : null;
}

const linked = inAddress();
export const key = linked ?? stored();

/** Starts the page again, with the key that its link brought. */
export function reload() {
  if (linked) {
    const joint = location.hash.includes("?") ? "&" : "?";
    history.replaceState(history.state, "", `${location.hash || "#/"}${joint}${new URLSearchParams({ key: linked })}`);
  }
  location.reload();
}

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
