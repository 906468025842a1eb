/** What every result's picture has. It is of the size that link previews use. */

import { setCopyStatus } from "../clipboard.js";
import { download } from "../download.js";
import { Brush, COLOURS } from "./brush.js";

const WIDTH = 1200;
const HEIGHT = 630;
export const LEFT = 68;
export const RIGHT = WIDTH - LEFT;

/** Each is an ink and its wash. */
export const TONES = /** @type {const} */ ({
  full: ["#0d6e48", "#e6f5ee"],
  partial: ["#865100", "#fff3d6"],
  caution: ["#865100", "#fff3d6"],
  zero: ["#b81c2b", "#ffecec"],
  missing: [COLOURS.soft, COLOURS.paper],
  plain: [COLOURS.ink, "#e9edf7"],
  adjusted: [COLOURS.blue, "#ebefff"],
});

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} [name] The model's.
 * @returns The brush with which to go on.
 */
export function sheet(canvas, name) {
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  const brush = new Brush(context);
  brush.box([0, 0, WIDTH, HEIGHT], 0, { fill: COLOURS.desk });
  for (let at = 12; at < WIDTH; at += 24) brush.shape(`M${at} 0V${HEIGHT}M0 ${at}H${WIDTH}`, { stroke: COLOURS.grid });
  brush.box([28, 28, WIDTH - 56, HEIGHT - 56], 22, { fill: COLOURS.paper, stroke: COLOURS.rule });
  const x = RIGHT - brush.write("TDB Scorer", RIGHT, 102, { size: 24, weight: 700, serif: true, align: "right" }) - 48;
  brush.box([x, 75, 36, 36], 9, { fill: COLOURS.blue });
  brush.shape("M8 17.5l5.5 5.5C16 17 19.5 12.5 24.5 9", { stroke: COLOURS.highlighter, width: 4 }, [x, 75, 36 / 32]);
  const title = name || "A chatbot’s result";
  brush.write(title, LEFT, 108, { size: title.length > 24 ? 32 : 44, weight: 700, serif: true }, 800);
  return brush;
}

/**
 * @param {Brush} brush
 * @param {string} setting
 * @param {string} test
 */
export function footer(brush, setting, test) {
  brush.write(setting, LEFT, 574, { size: 17, colour: COLOURS.soft });
  brush.write(test, RIGHT, 574, { size: 17, colour: COLOURS.soft, align: "right" });
}

/**
 * @param {Brush} brush
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {keyof typeof TONES} tone
 * @param {number} size
 * @returns {number} Its width.
 */
export function pill(brush, text, x, y, tone, size) {
  const [colour, fill] = TONES[tone];
  const type = { size, weight: 600, colour };
  const width = brush.measure(text, type) + 1.6 * size;
  brush.box([x, y, width, 2 * size], size, { fill });
  brush.write(text, x + 0.8 * size, y + 1.35 * size, type);
  return width;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} name
 * @param {HTMLElement} status
 */
export function savePicture(canvas, name, status) {
  canvas.toBlob((blob) => (blob ? download(name, blob) : setCopyStatus(status, "blocked", "This browser would not make the picture. Take a screenshot instead.")));
}
