// The API key, which stays in this browser, and the workbench's token, which stays in this tab.

const KEY = "lotka-api-key";
const TOKEN = "lotka-workbench-token";

/**
 * @template T
 * @param {() => T} use
 */
function ifStorageWorks(use) {
  try {
    return use();
  } catch {
    // A browser that blocks storage can still use what a link brings.
    return null;
  }
}

function addressParts() {
  const [, route, query] = /^([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { route: route || "#/", params: new URLSearchParams(query) };
}

/**
 * A link may bring a secret as `#/…?key=` or `?token=`, which no server is sent. It is taken out of the address.
 * @param {"key" | "token"} name
 */
function inAddress(name) {
  const { route, params } = addressParts();
  const given = params.get(name);
  if (given === null) return null;
  params.delete(name);
  history.replaceState(history.state, "", params.size > 0 ? `${route}?${params}` : route);
  // Anything else cannot be sent in a header.
  return /^[!-~]+$/.test(given) ? given : null;
}

const linked = { key: inAddress("key"), token: inAddress("token") };
ifStorageWorks(() => linked.token && sessionStorage.setItem(TOKEN, linked.token));

export const key = linked.key ?? ifStorageWorks(() => localStorage.getItem(KEY));
export const token = linked.token ?? ifStorageWorks(() => sessionStorage.getItem(TOKEN));

/** The token also reads. @type {Record<string, string>} */
export const keyHeader = token || key ? { Authorization: `Bearer ${token ?? key}` } : {};

// A link that is pasted into an open explorer changes only the fragment, so the page does not start again by itself.
addEventListener("popstate", (event) => {
  if (!Object.keys(linked).some((name) => addressParts().params.has(name))) return;
  event.stopImmediatePropagation();
  location.reload();
});

/** Starts the page again, with the secrets that its link brought. */
export function reload() {
  const { route, params } = addressParts();
  for (const [name, secret] of Object.entries(linked)) if (secret) params.set(name, secret);
  if (params.size > 0) history.replaceState(history.state, "", `${route}?${params}`);
  location.reload();
}

/** For one that the server no longer knows, and that stands in the way of the API key. */
export function forgetToken() {
  linked.token = null;
  ifStorageWorks(() => sessionStorage.removeItem(TOKEN));
  reload();
}

/**
 * Starts the page again, so that nothing fetched under another key stays on it.
 * @param {string | null} next
 */
export function useKey(next) {
  if (next) localStorage.setItem(KEY, next);
  else localStorage.removeItem(KEY);
  location.reload();
}
