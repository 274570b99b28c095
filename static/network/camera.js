// Which part of the layout is in view.

/** @typedef {{x: number, y: number}} Point */

const MARGIN = 36;
/** A small network is not blown up to fill the view. */
const LARGEST_FIT = 2;
const LARGEST_SCALE = 40;

export class Camera {
  width = 0;
  height = 0;
  scale = 1;
  /** The point of the layout that is in the middle of the view. */
  #middle = { x: 0, y: 0 };
  #fitted = 1;
  #moved = false;
  #points;
  #changed;

  /**
   * @param {Point[]} points
   * @param {() => void} changed
   */
  constructor(points, changed) {
    this.#points = points;
    this.#changed = changed;
  }

  /** Nodes grow more slowly than the gaps between them, so zooming in makes room for labels. */
  get nodeScale() {
    return this.scale ** (this.scale < 1 ? 0.75 : 0.4);
  }

  /** @param {Point} point */
  project({ x, y }) {
    return {
      x: this.width / 2 + (x - this.#middle.x) * this.scale,
      y: this.height / 2 + (y - this.#middle.y) * this.scale,
    };
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    if (this.#moved) this.#changed();
    else this.fit();
  }

  fit() {
    const [across, down] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const values = this.#points.map((point) => point[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, span: high - low };
    });
    /** @param {number} side */
    const room = (side) => Math.max(side - 2 * Math.min(MARGIN, side / 20), 1);
    this.#middle = { x: across.middle, y: down.middle };
    this.scale = this.#fitted = Math.min(room(this.width) / across.span, room(this.height) / down.span, LARGEST_FIT);
    this.#moved = false;
    this.#changed();
  }

  /**
   * Moves the picture by this many pixels.
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.#middle = { x: this.#middle.x - x / this.scale, y: this.#middle.y - y / this.scale };
    this.#moved = true;
    this.#changed();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The pixel that stays in place.
   */
  zoom(factor, about = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.scale;
    this.scale = Math.min(Math.max(before * factor, this.#fitted / 2), LARGEST_SCALE);
    const shift = 1 - this.scale / before;
    this.pan((about.x - this.width / 2) * shift, (about.y - this.height / 2) * shift);
  }

  /**
   * Brings a point of the layout to the middle.
   * @param {Point} point
   * @param {number} times The least zoom, against that of the whole.
   */
  approach({ x, y }, times) {
    this.#middle = { x, y };
    this.zoom(Math.max((times * this.#fitted) / this.scale, 1));
  }

  /** Brings a point of the layout to the middle, if it is out of view. @param {Point} point */
  reveal(point) {
    const { x, y } = this.project(point);
    if (x < 0 || y < 0 || x > this.width || y > this.height) this.pan(this.width / 2 - x, this.height / 2 - y);
  }
}
