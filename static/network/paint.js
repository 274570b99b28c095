// Puts nodes and links on a canvas.

/** @import { Camera, Point } from "./camera.js" */
/** @import { Dot, Link, Model } from "./model.js" */

/** The side of an article's square, in radii. */
const SIDE = 1.7;
/** On a map, a node shows through those that cover it. */
export const MAP_OPACITY = 0.82;
/** A rim would swallow a node of a smaller radius. */
export const SMALLEST_WITH_RIM = 3;
const BEND = 0.16;

/**
 * A link's ends in pixels, and between them the point that it bends towards. A map's links run clockwise, so that
 * two which cite each other do not share a line.
 * @param {Link} link
 * @param {Camera} camera
 * @param {boolean} bent
 * @returns {[Point, Point, Point]}
 */
export function curve({ ends }, camera, bent) {
  const [a, b] = [camera.project(ends[0]), camera.project(ends[1])];
  const bend = bent ? BEND : 0;
  return [a, { x: (a.x + b.x) / 2 + bend * (b.y - a.y), y: (a.y + b.y) / 2 - bend * (b.x - a.x) }, b];
}

export class Painter {
  #pen;
  #camera;
  #isMap;

  /**
   * Clears the canvas, and gives it the size of the view.
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {Model} model
   */
  constructor(canvas, camera, { isMap = false }) {
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#pen.reset();
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    this.#camera = camera;
    this.#isMap = isMap;
  }

  /**
   * @param {Link} link
   * @param {{colour?: string, opacity?: number, width?: number}} [instead]
   */
  link(link, { colour = link.colour, opacity = link.opacity, width = link.width } = {}) {
    const pen = this.#pen;
    const [a, via, b] = curve(link, this.#camera, this.#isMap);
    const [xs, ys] = [
      [a.x, via.x, b.x],
      [a.y, via.y, b.y],
    ];
    if (!this.#sees(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys))) return;
    pen.strokeStyle = colour;
    pen.globalAlpha = opacity;
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(a.x, a.y);
    pen.quadraticCurveTo(via.x, via.y, b.x, b.y);
    pen.stroke();
  }

  /**
   * @param {Dot} dot
   * @param {string} rim Its colour.
   * @param {number} width
   */
  dot(dot, rim, width) {
    const pen = this.#pen;
    const { x, y } = this.#camera.project(dot);
    const radius = dot.radius * this.#camera.nodeScale;
    if (!this.#sees(x - radius, y - radius, x + radius, y + radius)) return;
    pen.fillStyle = dot.colour;
    pen.globalAlpha = this.#isMap ? MAP_OPACITY : 1;
    pen.beginPath();
    const side = SIDE * radius;
    if (dot.type === "article" && !this.#isMap) pen.rect(x - side / 2, y - side / 2, side, side);
    else pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    if (radius < SMALLEST_WITH_RIM && width <= 1) return;
    pen.strokeStyle = rim;
    pen.lineWidth = width;
    pen.stroke();
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   */
  #sees(left, top, right, bottom) {
    return right > 0 && bottom > 0 && left < this.#camera.width && top < this.#camera.height;
  }
}
