/** Figures and states, as a report writes them. */

/** @import { Range, Response } from "./types.js" */

export const NONE = "–";

/** @type {Record<Response["status"], string>} */
export const STATES = { scored: "Scored", unscored: "Unscored", unanswered: "No response", "not-applicable": "Does not apply" };

/** @param {number | null} value Python has rounded it. This only writes the 0 of 85.0. */
export function figure(value) {
  return value === null ? NONE : `${value}${Number.isInteger(value) ? ".0" : ""}`;
}

/** @param {number | null} value */
export function signed(value) {
  return value ? `${value > 0 ? "+" : "−"}${figure(Math.abs(value))}` : figure(value);
}

/** @param {number} confidence */
export function percent(confidence) {
  return `${100 * confidence}%`;
}

/**
 * @param {Range} range
 * @param {(value: number) => string} [write]
 */
export function fromTo([low, high], write = figure) {
  return `${write(low)} to ${write(high)}`;
}

/** @param {number} place In the panel. A judge has this letter wherever its scores are drawn. */
export function letter(place) {
  return String.fromCharCode("A".charCodeAt(0) + place);
}
