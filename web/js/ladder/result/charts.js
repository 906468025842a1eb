/** A ladder with its answers and its reach, and confidence against accuracy. */

import { across, along, frame } from "../../shell/charts/frame.js";
import { html, svg } from "../../shell/dom.js";
import { INTERVAL, whole } from "../../shell/words.js";

/** @type {Ladder.Outcome[]} */
export const OUTCOMES = ["right", "wrong", "unknown", "unsure"];
const RAILS = [52, 72];
const MIDDLE = 62;
const PITCH = 12;
const MOST_STACKED = 3;
const MOST_LABELS = 5;
const DIAMOND = "M0-8l8 8-8 8-8-8z";

/** @type {Record<Ladder.Outcome, () => SVGElement>} Each has a shape of its own, so that colour is not the only signal. */
const MARKS = {
  right: () => svg("circle", { class: "right", r: 4.5 }),
  wrong: () => svg("path", { class: "wrong", d: "M-3.5-3.5l7 7m0-7l-7 7" }),
  unknown: () => svg("circle", { class: "unknown", r: 3.75 }),
  unsure: () => svg("text", { class: "unsure", dy: 4 }, "?"),
};

/** @type {(x: string, y: string | number, mark: SVGElement) => SVGElement} */
const placed = (x, y, mark) => svg("svg", { x, y, overflow: "visible" }, mark);

export function key() {
  const names = { right: "Right", wrong: "Wrong", unknown: "It did not know", unsure: "Could not be read" };
  /** @type {(name: string, mark: SVGElement) => HTMLElement} */
  const item = (name, mark) => html("li", {}, frame("mark", null, placed("50%", "50%", mark)), name);
  return html("ul", { class: "key" }, ...OUTCOMES.map((one) => item(names[one], MARKS[one]())), item(`Reach, with its ${INTERVAL}`, svg("path", { class: "dot", d: DIAMOND })));
}

/**
 * Where a reach and its interval lie along a ladder, from 0 to 1.
 * @param {Ladder.Climb} climb
 * @param {number[]} sizes
 */
export function extentOf({ reach, interval, bound }, sizes) {
  const at = (/** @type {number} */ size) => along(Math.log(size), [Math.log(sizes[0]), Math.log(sizes[sizes.length - 1])]);
  return { at, span: interval && [at(interval[0]), at(interval[1] ?? Infinity)], point: reach && !bound ? at(reach) : null };
}

/**
 * @param {Ladder.Climb} climb
 * @param {number[]} sizes
 */
export function ladderChart(climb, sizes) {
  const { at, span, point } = extentOf(climb, sizes);
  const x = (/** @type {number} */ size) => across(at(size));
  const answers = climb.rungs.flatMap((rung) => [
    ...stack(rung, ["right"]).map((mark, place) => placed(x(rung.size), RAILS[0] - (place + 1) * PITCH, mark)),
    ...stack(rung, OUTCOMES.slice(1)).map((mark, place) => placed(x(rung.size), RAILS[1] + (place + 1) * PITCH, mark)),
  ]);
  const round = sizes.filter((size) => Number.isInteger(Math.log2(size))).reverse();
  const labelled = round.filter((_, place) => place % Math.ceil(round.length / MOST_LABELS) === 0);
  return frame(
    "ladder",
    `${climb.name}: ${climb.sentence}`,
    span && svg("rect", { class: "span", x: across(span[0]), width: across(Math.max(0.01, span[1] - span[0])), y: RAILS[0], height: RAILS[1] - RAILS[0] }),
    ...RAILS.map((y) => svg("line", { class: "rail", x2: "100%", y1: y, y2: y })),
    ...sizes.map((size) => svg("line", { class: "rail", x1: x(size), x2: x(size), y1: RAILS[0], y2: RAILS[1] })),
    point !== null && placed(across(point), MIDDLE, svg("path", { class: "dot", d: DIAMOND })),
    ...answers,
    ...labelled.map((size) => svg("text", { x: x(size), y: "100%", dy: -20 }, whole(size))),
    svg("text", { x: "50%", y: "100%", dy: -3 }, climb.unit),
  );
}

/**
 * A mark for each answer. Where they are too many, a mark for each outcome, and then their number.
 * @param {Ladder.Climb["rungs"][number]} rung
 * @param {Ladder.Outcome[]} outcomes
 */
function stack(rung, outcomes) {
  const all = outcomes.flatMap((outcome) => Array.from({ length: rung[outcome] }, MARKS[outcome]));
  if (all.length <= MOST_STACKED) return all;
  return [...outcomes.filter((outcome) => rung[outcome]).map((outcome) => MARKS[outcome]()), svg("text", { dy: 4 }, `${all.length}`)];
}

/** @param {Ladder.Band[]} bands */
export function calibrationChart(bands) {
  const most = Math.max(...bands.map(({ count }) => count));
  const ticks = [0, 0.5, 1].flatMap((tick) => [
    svg("line", { class: "rule", x2: "100%", y1: across(tick), y2: across(tick) }),
    svg("line", { class: "rule", y2: "100%", x1: across(tick), x2: across(tick) }),
    svg("text", { class: "tick", y: across(1 - tick), dx: -12, dy: 4 }, `${100 * tick}%`),
    svg("text", { x: across(tick), y: "100%", dy: 22 }, `${100 * tick}%`),
  ]);
  return frame(
    "calibration",
    null,
    ...ticks,
    svg("line", { class: "ideal", y1: "100%", x2: "100%" }),
    ...bands.map(({ confidence, accuracy, count }) => svg("circle", { class: "dot", cx: across(confidence), cy: across(1 - accuracy), r: 4 + 7 * Math.sqrt(count / most) })),
    svg("text", { class: "figure", x: "50%", y: "100%", dy: 40 }, "How sure it said it was"),
    placed("0", "50%", svg("text", { class: "figure", transform: "rotate(-90)", dy: -48 }, "How often it was right")),
  );
}
