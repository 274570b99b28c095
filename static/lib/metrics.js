// The figures that authors and other units are ranked by. The server writes in the list as it sends this file.

/** @import { Figure } from "./types.js" */

/** @type {Figure[]} */
export const METRICS = [/* RankedBy::controls */];
