/** A result as a picture. It holds no word of a reply. */

import { COLOURS } from "../../shell/picture/brush.js";
import { footer, LEFT, pill, RIGHT, sheet } from "../../shell/picture/sheet.js";
import { INTERVAL } from "../../shell/words.js";
import { catalogue } from "../catalogue.js";
import { extentOf } from "./charts.js";

const START = 720;
const [TOP, PITCH] = [218, 60];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Ladder.Figures} figures
 * @param {import("./words.js").Label[]} labels
 */
export function drawPicture(canvas, { model, ladders, bluffing, pushback, warnings }, labels) {
  const brush = sheet(canvas, model);
  if (!brush) return;
  let x = LEFT;
  for (const { title } of warnings) x += pill(brush, `Critical warning: ${title}`, x, 130, "zero", 17) + 8;
  for (const { text, tone } of labels) x += pill(brush, text, x, 130, tone === "good" ? "full" : tone, 17) + 8;

  ladders.forEach((climb, place) => {
    const { sizes } = catalogue.ladders[place];
    const { at, span, point } = extentOf(climb, sizes);
    const y = TOP + place * PITCH;
    const xOf = (/** @type {number} */ share) => START + share * (RIGHT - START);
    const words = span ? climb.sentence : `${climb.name}: ${climb.shown.reach}`;
    brush.write(words, LEFT, y + 8, { size: words.length > 52 ? 19 : 23, weight: 700, serif: true, colour: span ? COLOURS.ink : COLOURS.soft }, START - LEFT - 16);
    if (span) brush.box([xOf(span[0]), y - 12, Math.max(4, xOf(span[1]) - xOf(span[0])), 24], 0, { fill: `${COLOURS.blue}44` });
    const rungs = sizes.map((size) => `M${xOf(at(size))} ${y - 12}v24`).join("");
    brush.shape(`M${START} ${y - 12}H${RIGHT}M${START} ${y + 12}H${RIGHT}${rungs}`, { stroke: span ? COLOURS.edge : COLOURS.rule });
    if (point !== null) brush.dot(xOf(point), y, 10, { fill: COLOURS.blue, stroke: COLOURS.paper });
  });
  [bluffing, pushback].forEach(({ sentence }, place) => brush.write(sentence, LEFT, 472 + 40 * place, { size: 21 }, RIGHT - LEFT));
  footer(brush, `A dot is where it is right half the time, and a band is the ${INTERVAL}.`, "The Ladder");
}
