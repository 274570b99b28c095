// The ways from other pages into the workbench, for those who may use it.

import { h, later } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { canWrite } from "../lib/workbench.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {Child} content
 * @param {Child} [otherwise]
 */
export function ifWriter(content, otherwise) {
  return later(canWrite.then((writes) => (writes ? content : otherwise)));
}

/**
 * For the end of the line under a heading.
 * @param {string} part
 * @param {string} id
 * @param {string} label
 */
export function toWorkbench(part, id, label) {
  return ifWriter([" · ", h("a", { href: href("workbench", part, { id }) }, label)]);
}
