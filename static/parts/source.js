// The request behind what is shown, as a curl command and as files.

import { getFile, withQuery } from "../lib/api.js";
import { fill, h, until } from "../lib/dom.js";
import { key, keyHeader } from "../lib/key.js";
import { explain } from "../lib/problems.js";
import { commitFields, fieldsArePending } from "./controls.js";
import { asProblem } from "./failure.js";

/**
 * The server sends a file that has a `query`. The browser makes the others, from the region that offers them.
 * @typedef {{label: string, extension: string} & (
 *   {query: import("../lib/types.js").Query} | {make: (region: Element) => Promise<Blob>}
 * )} Download
 */

const LONGEST_NAME = 120;
/** They do not change what a file is about. */
const UNNAMED = ["limit", "analyze"];

/** @type {Download[]} */
export const AS_JSON = [{ label: "JSON", extension: "json", query: {} }];

/** Without a limit, a file is the whole list. @type {Download[]} */
export const AS_TABLE = [
  { label: "CSV", extension: "csv", query: { format: "csv", bom: true, limit: null } },
  { label: "Excel", extension: "xlsx", query: { format: "xlsx", limit: null } },
];

/**
 * @param {string} address
 * @param {Download[]} downloads
 */
export function source(address, downloads) {
  const absolute = new URL(address, document.baseURI).href.replaceAll("'", "%27");
  const withKey = key ? `-H "Authorization: Bearer $LOTKA_API_KEY" ` : "";
  const status = h("span", { role: "status" });
  const links = downloads.map((download) => {
    const name = `${fileName(address)}.${download.extension}`;
    if ("make" in download) {
      const onclick = () => save(download.make(regionOf(line)), name, status);
      return h("button", { class: "plain", onclick }, download.label);
    }
    const href = withQuery(address, download.query);
    /** A link cannot carry a header, so the file is fetched first. @param {MouseEvent} event */
    function withHeader(event) {
      event.preventDefault();
      save(getFile(href), name, status);
    }
    return h("a", { href, download: name, onclick: keyHeader.Authorization ? withHeader : null }, download.label);
  });
  /** @type {HTMLElement} */
  const line = h(
    "div",
    { class: "source", onmousedown: holdPress },
    command(`curl ${withKey}'${absolute}'`),
    h("span", { class: "downloads" }, "Download", links, status),
  );
  line.addEventListener("click", putOffClick, { capture: true });
  return line;
}

/** With a button that copies it. @param {string} text */
export function command(text) {
  const code = h("code", {}, text);
  const button = h("button", { class: "plain", "aria-live": "polite", onclick: copy }, "Copy");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard, unless it is on localhost.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  return h("span", { class: "command" }, code, button);
}

/** As the server names the files that it sends: `VennO_years_from-year-2010`. @param {string} address */
export function fileName(address) {
  const [path, query] = address.split("?");
  const [, list, id, part] = path.split("/").map(decodeURIComponent);
  const filters = [...new URLSearchParams(query)].filter(([name]) => !UNNAMED.includes(name)).sort();
  const parts = [id ?? list, part, ...filters.map((filter) => filter.join("-"))].filter(Boolean);
  const name = parts.map((part) => part.replace(/[^\p{L}\p{N}.]+/gu, "-")).join("_");
  return [...name].slice(0, LONGEST_NAME).join("");
}

/** @param {Element} element */
function regionOf(element) {
  return /** @type {Element} */ (element.closest(".region"));
}

/**
 * Null unless the event is on a link or button of a result that the fields may be about to replace.
 * `repeat` clicks its like in the result that they give.
 * @param {MouseEvent} event
 */
function premature({ target, button }) {
  const control = /** @type {Element} */ (target).closest("a, button");
  if (!control || button !== 0) return null;
  const region = regionOf(control);
  if (!fieldsArePending() && !region.ariaBusy) return null;
  const alike = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (region.querySelectorAll(".source :is(a, button)"))].filter(
      (one) => one.textContent === control.textContent && regionOf(one) === region,
    );
  const place = alike().findIndex((one) => one === control);
  async function repeat() {
    if (!(await commitFields())) return;
    await until(() => !region.ariaBusy || !region.isConnected);
    if (region.isConnected) alike()[place]?.click();
  }
  return { control, repeat };
}

/** @param {MouseEvent} event */
function holdPress(event) {
  const early = premature(event);
  if (!early) return;
  // The field keeps the focus until the click, which is then sure to hear whether it was refused.
  event.preventDefault();
  // No click comes if an answer replaces the control while it is pressed.
  addEventListener("mouseup", () => early.control.isConnected || early.repeat(), { once: true });
}

/** @param {MouseEvent} event */
function putOffClick(event) {
  const early = premature(event);
  if (!early) return;
  event.preventDefault();
  event.stopPropagation();
  early.repeat();
}

/**
 * @param {Promise<Blob>} content
 * @param {string} name
 * @param {Element} status
 */
export async function save(content, name, status) {
  fill(status, "Preparing…");
  try {
    const file = URL.createObjectURL(await content);
    h("a", { href: file, download: name }).click();
    URL.revokeObjectURL(file);
    fill(status);
  } catch (error) {
    fill(status, explain(asProblem(error)));
  }
}
