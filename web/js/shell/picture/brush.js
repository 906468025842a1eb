/** Text and shapes on a canvas, in the light theme's colours: a picture looks the same whoever makes it. */

export const COLOURS = {
  desk: "#f4f6fb",
  paper: "#ffffff",
  inset: "#f5f7fc",
  grid: "#2440cf14",
  rule: "#dce1ee",
  edge: "#818ba8",
  ink: "#131a33",
  soft: "#515b79",
  blue: "#2440cf",
  pen: "#e0313f",
  highlighter: "#ffe566",
};

/** @typedef {{stroke?: string, fill?: string, width?: number}} Paint */
/** @typedef {{size: number, weight?: number, serif?: boolean, colour?: string, align?: CanvasTextAlign}} Type */

export class Brush {
  #styles = getComputedStyle(document.documentElement);

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    context.lineCap = context.lineJoin = "round";
  }

  /**
   * @param {string} text
   * @param {Type} type
   */
  measure(text, { size, weight = 400, serif }) {
    this.context.font = `${weight} ${size}px ${this.#styles.getPropertyValue(serif ? "--serif" : "--sans")}`;
    return this.context.measureText(text).width;
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y The baseline.
   * @param {Type} type
   * @param {number} [room] Longer text is cut short.
   * @returns {number} The width taken.
   */
  write(text, x, y, type, room = Infinity) {
    const characters = [...text];
    let shown = text;
    while (this.measure(shown, type) > room && characters.pop()) shown = `${characters.join("").trimEnd()}…`;
    this.context.fillStyle = type.colour ?? COLOURS.ink;
    this.context.textAlign = type.align ?? "left";
    this.context.fillText(shown, x, y);
    return this.measure(shown, type);
  }

  /**
   * @param {[x: number, y: number, width: number, height: number]} place
   * @param {number} radius
   * @param {Paint} paint
   */
  box(place, radius, paint) {
    const path = new Path2D();
    path.roundRect(...place, radius);
    this.#paint(path, paint);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {Paint} paint
   */
  dot(x, y, radius, paint) {
    this.box([x - radius, y - radius, 2 * radius, 2 * radius], radius, paint);
  }

  /**
   * @param {string} outline An SVG path.
   * @param {Paint} paint
   * @param {[x: number, y: number, scale: number]} [place]
   */
  shape(outline, paint, [x, y, scale] = [0, 0, 1]) {
    const path = new Path2D();
    path.addPath(new Path2D(outline), { a: scale, d: scale, e: x, f: y });
    this.#paint(path, paint);
  }

  /**
   * @param {Path2D} path
   * @param {Paint} paint
   */
  #paint(path, { fill, stroke, width = 1.5 }) {
    Object.assign(this.context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) this.context.fill(path);
    if (stroke) this.context.stroke(path);
  }
}
