// The figures that authors are ranked by. The server writes in the list as it sends this file.

/** @import { Metric } from "./types.js" */

/** @type {{key: Metric, label: string, decimals: number, meaning: string}[]} */
export const METRICS = [/* Metric::CONTROLS */];
