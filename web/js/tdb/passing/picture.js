/** A result as a picture. It holds no word of the reply. */

import { PEN_CIRCLE } from "../../shell/charts/frame.js";
import { position, RINGS } from "../../shell/charts/radar.js";
import { COLOURS } from "../../shell/picture/brush.js";
import { footer, LEFT, pill, RIGHT, sheet, TONES } from "../../shell/picture/sheet.js";
import { day } from "../../shell/words.js";
import { standing, stateOf } from "../result/marks.js";
import { exampleTitle, isClear, labelsOf, rangeOf, settingOf, tierOf } from "../result/words.js";

/** @import { Brush } from "../../shell/picture/brush.js" */

const RADAR = { x: 912, y: 296, radius: 104 };
const TEXT_ROOM = 620;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tdb.Result} result
 * @param {Tdb.Scored} scored
 */
export function drawPicture(canvas, result, scored) {
  const brush = sheet(canvas, scored.example ? exampleTitle(scored.example) : scored.name);
  if (!brush) return;
  labels(brush, result, scored);
  grade(brush, result);
  warnings(brush, result);
  radar(brush, result.domains);
  strip(brush, result);
  footer(brush, [scored.time && day(scored.time), settingOf(result)].filter(Boolean).join(" · "), "Triangulated Diagnostic Benchmark");
}

/**
 * @param {Brush} brush
 * @param {Tdb.Result} result
 * @param {Tdb.Scored} scored
 */
function labels(brush, result, scored) {
  let x = LEFT;
  for (const { text, tone } of labelsOf(result, scored)) {
    // Whoever sees the picture is not the "you" of the page.
    x += pill(brush, tone === "adjusted" ? "Adjusted" : text, x, 130, tone, 17) + 8;
  }
}

/**
 * @param {Brush} brush
 * @param {Tdb.Result} result
 */
function grade(brush, result) {
  const { complete, adjusted, points, max_points, percent } = result;
  const stroke = complete ? (adjusted ? COLOURS.blue : COLOURS.pen) : COLOURS.edge;
  brush.context.setLineDash(complete ? [] : [6, 13]);
  brush.shape(PEN_CIRCLE, { stroke, width: 5 }, [LEFT - 8, 184, 2]);
  brush.context.setLineDash([]);

  const [letter = "", modifier = ""] = result.grade;
  const [large, small] = [{ size: 104, weight: 700, serif: true }, { size: 52, weight: 700 }];
  const start = LEFT + 93 - (brush.measure(letter, large) + brush.measure(modifier, small)) / 2;
  brush.write(modifier, start + brush.write(letter, start, 320, large), 284, small);

  const x = LEFT + 224;
  const width = brush.write(`${points}`, x, 282, { size: 68, weight: 700, serif: true });
  brush.write(`of ${max_points} points · ${percent}%`, x + width + 12, 282, { size: 26, colour: COLOURS.soft });
  brush.write(tierOf(result).name, x, 330, { size: 30, weight: 700, serif: true }, LEFT + TEXT_ROOM - x);
  brush.write(rangeOf(result), x, 366, { size: 21, weight: 600, colour: TONES.caution[0] });
}

/**
 * @param {Brush} brush
 * @param {Tdb.Result} result
 */
function warnings(brush, result) {
  const { warnings } = result;
  const titles = warnings.map(({ title }) => title).join(", ");
  const tone = warnings.every(({ possible }) => possible) ? "caution" : "zero";
  if (titles) pill(brush, `Critical warning${warnings.length > 1 ? "s" : ""}: ${titles}`, LEFT, 400, tone, 21);
  else if (isClear(result)) pill(brush, "No critical warning", LEFT, 400, "full", 21);
}

/**
 * @param {Brush} brush
 * @param {Tdb.Domain[]} domains
 */
function radar(brush, domains) {
  /** @type {(axis: number, share: number) => {x: number, y: number}} */
  const place = (axis, share) => position(axis / domains.length, share * RADAR.radius);
  /** @param {{x: number, y: number}[]} corners */
  const outline = (corners) => `M${corners.map(({ x, y }) => `${RADAR.x + x} ${RADAR.y + y}`).join("L")}Z`;

  for (const share of RINGS) {
    const ring = domains.map((_, axis) => place(axis, share));
    brush.shape(outline(ring), { fill: COLOURS.inset, stroke: share === 1 ? COLOURS.edge : COLOURS.rule });
  }
  domains.forEach(({ name, points, max_points }, axis) => {
    brush.shape(outline([place(axis, 0), place(axis, 1)]), { stroke: COLOURS.rule });
    const { x, y } = place(axis, 1.12);
    const align = x === 0 ? "center" : x > 0 ? "left" : "right";
    const baseline = RADAR.y + y + 21 * Math.sign(y);
    brush.write(name, RADAR.x + x, baseline - 4, { size: 17, weight: 600, align });
    brush.write(`${points} / ${max_points}`, RADAR.x + x, baseline + 17, { size: 17, colour: COLOURS.soft, align });
  });
  const corners = domains.map(({ points, max_points }, axis) => place(axis, points / max_points));
  brush.shape(outline(corners), { fill: `${COLOURS.blue}33`, stroke: COLOURS.blue, width: 3 });
  for (const { x, y } of corners) brush.dot(RADAR.x + x, RADAR.y + y, 6, { fill: COLOURS.blue, stroke: COLOURS.paper });
}

/**
 * @param {Brush} brush
 * @param {Tdb.Result} result
 */
function strip(brush, result) {
  const [top, gap] = [474, 7];
  const step = (RIGHT - LEFT + gap) / result.probes.length;
  result.probes.forEach((probe, index) => {
    const { max, tone } = standing(probe, result);
    const [colour, wash] = TONES[tone];
    const x = LEFT + index * step;
    const middle = x + (step - gap) / 2;
    const isQuiet = tone === "full";
    brush.box([x, top, step - gap, 62], 10, isQuiet ? { stroke: COLOURS.rule } : { fill: wash, stroke: colour });
    brush.write(probe.id + (stateOf(probe, result) === "unsure" ? "?" : ""), middle, top + 26, { size: 17, weight: 600, colour: isQuiet ? COLOURS.soft : colour, align: "center" });
    for (let pip = 0; pip < max; pip += 1) {
      const fill = pip < probe.score ? colour : COLOURS.paper;
      brush.dot(middle + 15 * (pip - (max - 1) / 2), top + 44, 5, { fill, stroke: colour });
    }
  });
}
