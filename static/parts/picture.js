// A chart as an SVG or PNG file. It is laid out afresh, light and wide whatever the screen, and traced into plain shapes.

import { h, svg } from "../lib/dom.js";
import { collection } from "./notices.js";
import { describeScope } from "./scope.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Download } from "./source.js" */
/**
 * @typedef {{colour: string, alpha: number}} Paint
 * @typedef {Paint & {path: string, stroke?: number, dashes?: number[], clip?: string}} Shape Filled, unless stroked.
 * @typedef {Paint & {text: string, x: number, y: number, size: number, weight: string, family: string, halo?: boolean}} Lettering
 * @typedef {{width: number, height: number, shapes: Shape[], texts: Lettering[]}} Tracing
 */
/**
 * What the page does not hold as elements. `marks` is called once `content` is laid out.
 * @typedef {{content: Child, marks: () => Pick<Tracing, "shapes" | "texts">}} Figure
 */

/** Enough for print. */
const PNG_SCALE = 3;
/** The part of a font's size that lies under the baseline. */
const DESCENT = 0.22;
/** Sets a label off from what it lies on. */
const HALO = { colour: "#fff", width: 2.5, alpha: 0.6 };

/**
 * The downloads of the chart that is in the same region.
 * @param {Page} page
 * @param {string} title
 * @param {() => Figure} [draw] In place of that chart.
 * @returns {Download[]}
 */
export function asPictures(page, title, draw) {
  /** @param {Element} region */
  async function traced(region) {
    const [scope, overview] = await Promise.all([describeScope(page.scope), collection]);
    const chart = /** @type {Element} */ (region.querySelector(".plot, .chart") ?? region.firstChild);
    const figure = draw?.();
    const about = `Counts ${scope}.${overview?.synthetic ? " Synthetic data." : ""}`;
    const subject = page.id && page.section !== "maps" && `${document.querySelector("h1")?.textContent}: `;
    const content = figure?.content ?? chart.cloneNode(true);
    const sheet = h("div", { class: "sheet" }, h("h2", {}, subject, title), h("p", {}, about), content);
    // Beside the chart, it inherits the chart's colours.
    chart.after(sheet);
    const tracing = trace(sheet);
    const { shapes = [], texts = [] } = figure?.marks() ?? {};
    sheet.remove();
    return { ...tracing, shapes: tracing.shapes.concat(shapes), texts: tracing.texts.concat(texts) };
  }
  return [
    { label: "SVG", extension: "svg", make: async (region) => toSvg(await traced(region)) },
    { label: "PNG", extension: "png", make: async (region) => toPng(await traced(region)) },
  ];
}

/**
 * Programs other than browsers read neither `color(srgb …)` nor an alpha within a colour.
 * @param {string} computed
 * @returns {Paint}
 */
function paint(computed, opacity = "1") {
  const [red, green, blue, alpha = 1] = (computed.match(/[\d.]+/g) ?? [0, 0, 0, 0]).map(Number);
  const channels = [red, green, blue].map((part) => Math.round(computed.startsWith("color") ? 255 * part : part));
  return { colour: `rgb(${channels})`, alpha: alpha * Number(opacity) };
}

/** @param {{x: number, y: number}[]} points */
function through(...points) {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;
}

/**
 * @param {{x: number, y: number}} centre
 * @param {number} radius
 */
export function circle({ x, y }, radius) {
  const r = Number(radius.toFixed(2));
  return `${through({ x: x - r, y })}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;
}

/** Clockwise from the top left. @param {DOMRect} box */
function corners(box) {
  const { p1, p2, p3, p4 } = DOMQuad.fromRect(box);
  return [p1, p2, p3, p4];
}

/** @param {Element} element */
function outline(element) {
  return `${through(...corners(element.getBoundingClientRect()))}Z`;
}

/**
 * @param {SVGGeometryElement} element
 * @returns {Shape[]}
 */
function mark(element) {
  const { fill, stroke, strokeWidth, strokeDasharray, opacity } = getComputedStyle(element);
  const onSheet = (/** @type {DOMPoint} */ point) => point.matrixTransform(element.getScreenCTM() ?? undefined);
  const [first, , last] = corners(element.getBBox()).map(onSheet);
  const pen = {
    ...paint(stroke),
    stroke: parseFloat(strokeWidth),
    dashes: strokeDasharray.match(/[\d.]+/g)?.map(Number),
  };
  if (element instanceof SVGLineElement) {
    const { x1, y1, x2, y2 } = element;
    const ends = [
      [x1, y1],
      [x2, y2],
    ].map(([x, y]) => onSheet(new DOMPoint(x.baseVal.value, y.baseVal.value)));
    return [{ ...pen, path: through(...ends) }];
  }
  if (element instanceof SVGPolylineElement) {
    const isCut = getComputedStyle(element.ownerSVGElement ?? element).overflow === "hidden";
    const clip = isCut ? outline(element.closest(".frame") ?? element) : undefined;
    return [{ ...pen, path: through(...[...element.points].map(onSheet)), clip }];
  }
  const r = (last.x - first.x) / 2;
  const path = element instanceof SVGCircleElement ? circle({ x: first.x + r, y: first.y + r }, r) : outline(element);
  return [{ ...paint(fill, opacity), path }];
}

/**
 * An element's background and borders.
 * @param {Element} element
 * @returns {Shape[]}
 */
function box(element) {
  const style = getComputedStyle(element);
  const ends = corners(element.getBoundingClientRect());
  const borders = ["top", "right", "bottom", "left"].map((side, at) => ({
    ...paint(style.getPropertyValue(`border-${side}-color`)),
    path: through(ends[at], ends[(at + 1) % 4]),
    stroke: parseFloat(style.getPropertyValue(`border-${side}-width`)),
  }));
  return [{ ...paint(style.backgroundColor), path: outline(element) }, ...borders.filter(({ stroke }) => stroke > 0)];
}

/**
 * @param {Element} element
 * @returns {Lettering[]}
 */
function lettering(element) {
  const { color, fill, fontSize, fontWeight: weight, fontFamily: family } = getComputedStyle(element);
  const font = { ...paint(element instanceof SVGElement ? fill : color), size: parseFloat(fontSize), weight, family };
  const nodes = [...element.childNodes].filter((node) => node instanceof Text);
  return nodes.map((node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const { left, bottom } = range.getBoundingClientRect();
    return { ...font, text: node.data, x: left, y: bottom - DESCENT * font.size };
  });
}

/**
 * @param {HTMLElement} sheet It is at the window's top left, so the window's coordinates are the picture's.
 * @returns {Tracing}
 */
function trace(sheet) {
  const shown = [sheet, ...sheet.querySelectorAll("*")].filter((one) => getComputedStyle(one).visibility === "visible");
  const shapes = shown.flatMap((element) => (element instanceof SVGGeometryElement ? mark(element) : box(element)));
  return {
    width: sheet.offsetWidth,
    height: sheet.offsetHeight,
    shapes: shapes.filter(({ alpha }) => alpha > 0),
    texts: shown.flatMap(lettering),
  };
}

/** @param {Tracing} tracing */
function toSvg({ width, height, shapes, texts }) {
  const paths = shapes.map(({ path: d, colour, alpha: opacity, stroke, dashes, clip }, at) => {
    if (!stroke) return svg("path", { d, opacity, fill: colour });
    const pen = { stroke: colour, "stroke-width": stroke, "stroke-dasharray": dashes?.join(" ") };
    return [
      clip && svg("clipPath", { id: `clip-${at}` }, svg("path", { d: clip })),
      svg("path", { d, opacity, fill: "none", ...pen, "clip-path": clip && `url(#clip-${at})` }),
    ];
  });
  const words = texts.map(({ text, x, y, colour, size, weight, family, halo }) => {
    const font = { "font-size": size, "font-weight": weight, "font-family": family };
    // XML cannot hold control characters.
    const plain = text.replace(/\p{Cc}/gu, " ");
    // A text of its own, since not every program knows `paint-order`.
    const rim = { fill: "none", stroke: HALO.colour, "stroke-width": HALO.width, "stroke-linejoin": "round" };
    return [
      halo && svg("text", { x, y, ...rim, opacity: HALO.alpha, ...font }, plain),
      svg("text", { x, y, fill: colour, ...font }, plain),
    ];
  });
  const picture = svg("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paths, words);
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** Drawn anew, since the page's policy lets no SVG of its own making be an image. @param {Tracing} tracing */
function toPng({ width, height, shapes, texts }) {
  const canvas = new OffscreenCanvas(PNG_SCALE * width, PNG_SCALE * height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PNG_SCALE, PNG_SCALE);
  for (const { path, colour, alpha, stroke, dashes, clip } of shapes) {
    pen.save();
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, globalAlpha: alpha, lineWidth: stroke });
    pen.setLineDash(dashes ?? []);
    if (clip) pen.clip(new Path2D(clip));
    if (stroke) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
    pen.restore();
  }
  Object.assign(pen, { strokeStyle: HALO.colour, lineWidth: HALO.width, lineJoin: "round" });
  for (const { text, x, y, colour, size, weight, family, halo } of texts) {
    Object.assign(pen, { fillStyle: colour, font: `${weight} ${size}px ${family}`, globalAlpha: HALO.alpha });
    if (halo) pen.strokeText(text, x, y);
    pen.globalAlpha = 1;
    pen.fillText(text, x, y);
  }
  return canvas.convertToBlob();
}
