// The request behind what is shown, as a curl command and as files.

import { getFile, withQuery } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { key } from "../lib/key.js";

/** @typedef {{label: string, extension: string, query: import("../lib/types.js").Query}} Download */

/** @type {Download[]} */
export const AS_JSON = [{ label: "JSON", extension: "json", query: {} }];

/** Without a limit, a CSV is the whole list. @type {Download[]} */
export const AS_CSV = [{ label: "CSV", extension: "csv", query: { format: "csv", bom: true, limit: null } }];

/**
 * @param {string} address
 * @param {string} name The downloads' file name.
 * @param {Download[]} downloads
 */
export function source(address, name, downloads) {
  const absolute = new URL(address, document.baseURI).href.replaceAll("'", "%27");
  const withKey = key ? `-H "Authorization: Bearer $LOTKA_API_KEY" ` : "";
  const command = h("code", {}, `curl ${withKey}'${absolute}'`);
  const button = h("button", { class: "plain", "aria-live": "polite", onclick: copy }, "Copy");
  async function copy() {
    try {
      await navigator.clipboard.writeText(command.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard, unless it is on localhost.
      getSelection()?.selectAllChildren(command);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  const status = h("span", { role: "status" });
  const onclick = key ? (/** @type {MouseEvent} */ event) => saveWithKey(event, status) : null;
  const links = downloads.map(({ label, extension, query }) =>
    h("a", { href: withQuery(address, query), download: `${name}.${extension}`, onclick }, label),
  );
  return h(
    "div",
    { class: "source" },
    h("span", { class: "command" }, command, button),
    h("span", { class: "downloads" }, "Download", links, key && status),
  );
}

/**
 * A link cannot carry a header, so the file is fetched first.
 * @param {MouseEvent} event
 * @param {Element} status
 */
async function saveWithKey(event, status) {
  event.preventDefault();
  const { href, download } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  fill(status, "Fetching…");
  try {
    const file = URL.createObjectURL(await getFile(href));
    h("a", { href: file, download }).click();
    URL.revokeObjectURL(file);
    fill(status);
  } catch (error) {
    fill(status, /** @type {Error} */ (error).message);
  }
}
