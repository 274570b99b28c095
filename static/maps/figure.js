// The whole map, laid out for a paper: wide, on white, with its legend.

import { h } from "../lib/dom.js";
import { counted, shortened } from "../lib/format.js";
import { Camera } from "../network/camera.js";
import { placeLabels } from "../network/labels.js";
import { MAP_OPACITY, SMALLEST_WITH_RIM, curve } from "../network/paint.js";
import { circle } from "../parts/picture.js";
import { COLOURED_CLUSTERS, colourIn, scaleLegend, scaleOf, swatch } from "./colours.js";
import { mapModel, reading } from "./model.js";

/** @import { Point } from "../network/camera.js" */
/** @import { Figure } from "../parts/picture.js" */
/** @import { Subject } from "./kinds.js" */
/** @import { ScienceMap } from "./types.js" */

const LONGEST_NAME = 52;

/** @param {ScienceMap} map */
function clusterLegend({ graph: { clusters } }) {
  const items = clusters
    .slice(0, COLOURED_CLUSTERS)
    .map(({ community, label }) => h("li", {}, swatch(community), h("span", {}, shortened(label, LONGEST_NAME))));
  const grey = clusters.length - items.length;
  const rest = grey > 0 && h("li", {}, swatch(Infinity), h("span", {}, counted(grey, "smaller cluster")));
  return h("ul", { class: "key" }, items, rest);
}

/**
 * @param {ScienceMap} map
 * @param {Subject} subject
 * @param {string} colouring
 * @param {string} baseline
 * @returns {Figure}
 */
export function figure(map, subject, colouring, baseline) {
  const model = mapModel(map, subject, false);
  const scale = scaleOf(colouring, model, baseline);
  colourIn(model, scale);
  const frame = h("div", { class: "whole-map" });
  const notes = [...reading(model, subject), ...map.graph.notes].map((text) => h("p", {}, text));
  const legend = scale ? scaleLegend(scale, model) : clusterLegend(map);

  function marks() {
    const { left, top, width, height } = frame.getBoundingClientRect();
    const { color: ink, fontFamily: family } = getComputedStyle(frame);
    const camera = new Camera(model.dots, () => {});
    camera.resize(width, height);
    const onSheet = (/** @type {Point} */ { x, y }) => ({ x: x + left, y: y + top });
    const lines = model.lines.toReversed().map((link) => {
      const [a, via, b] = curve(link, camera, true)
        .map(onSheet)
        .map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
      return { path: `M${a}Q${via} ${b}`, colour: link.colour, alpha: link.opacity, stroke: link.width };
    });
    const circles = model.dots.toReversed().flatMap((dot) => {
      const radius = dot.radius * camera.nodeScale;
      const disc = { path: circle(onSheet(camera.project(dot)), radius), colour: dot.colour, alpha: MAP_OPACITY };
      return radius < SMALLEST_WITH_RIM ? [disc] : [disc, { ...disc, colour: "#fff", stroke: 0.75 }];
    });
    const labels = placeLabels(model.dots, { camera, family, reserved: [], centred: true }, []);
    const font = { colour: ink, alpha: 1, weight: "400", family, halo: true };
    const texts = labels.map((label) => ({ ...font, ...onSheet(label), text: label.text, size: label.size }));
    return { shapes: [...lines, ...circles], texts };
  }
  return { content: h("div", { class: "figure" }, frame, legend, notes), marks };
}
