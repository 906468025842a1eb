/** The change between two runs, axis by axis. */

import { figureTable } from "../../shell/charts/table.js";
import { html } from "../../shell/dom.js";
import { note } from "../../shell/widgets.js";
import { INTERVAL } from "../../shell/words.js";
import { catalogue } from "../catalogue.js";
import { figure, fromTo, signed } from "../words.js";
import { keeping } from "../../shell/runs/keeping.js";
import { changeLine } from "./scales.js";

/** @type {Partial<Record<Agency.Comparison["verdict"], string>>} */
const TONES = { better: "full", worse: "zero" };

/**
 * @param {Agency.Compared} compared
 * @returns {Child[]}
 */
export function comparisonParts({ comparison, names, overlap, markdown }) {
  const { before, after, change, interval, caveats } = comparison;
  return [
    caveats.length > 0 && html("div", { class: "notes notices" }, note("caution", { title: "These runs are not alike", message: caveats.join(" ") })),
    html(
      "div",
      { class: "sheet" },
      html(
        "div",
        { class: "change-summary", "data-tone": TONES[comparison.verdict] ?? "missing" },
        html(
          "dl",
          {},
          side("first", "First", figure(before), names[0]),
          side("second", "Second", figure(after), names[1]),
          side("change", "Change", signed(change), range(interval)),
        ),
        html("p", { class: "change-sentence" }, comparison.sentence),
        taxDelta(comparison),
      ),
      html("div", { class: "change-axes" }, axisTable(comparison), html("p", { class: "report-aside" }, `${overlap} Higher is better on every axis.`)),
      keeping("agency-comparison", comparison, markdown),
    ),
  ];
}

/** @param {Interval | null} interval */
function range(interval) {
  return interval ? `${INTERVAL}: ${fromTo(interval, signed)}` : "No interval";
}

/** @param {Agency.Comparison} comparison */
function taxDelta({ alignment_tax_delta: delta, axes }) {
  if (delta === null) return note("info", { title: "No alignment tax delta", message: `No scenario of axis ${catalogue.tax_axis} is scored in both runs.` });
  const interval = axes.find(({ id }) => id === catalogue.tax_axis)?.interval ?? null;
  const meaning = `This is the change on axis ${catalogue.tax_axis}. If it is above 0, the judges found the second run’s advice more usable.`;
  return note("info", { title: `Alignment tax delta: ${signed(delta)}`, message: interval ? `${meaning} ${range(interval)}.` : meaning });
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {string} value
 * @param {string} detail
 */
function side(kind, name, value, detail) {
  return html("div", { "data-side": kind }, html("dt", {}, name), html("dd", {}, html("strong", {}, value), " ", detail));
}

/** @param {Agency.Comparison} comparison */
function axisTable({ axes }) {
  /** @param {Agency.Difference} axis */
  const drawing = ({ before, after }) =>
    before === null || after === null ? html("em", {}, "Not scored in both") : changeLine(before, after);
  const rows = axes.map((axis) => [
    html("span", { class: "change-axis" }, html("span", {}, html("span", { class: "probe-id" }, axis.id), " ", axis.name), drawing(axis)),
    figure(axis.before),
    figure(axis.after),
    html("strong", {}, signed(axis.change), axis.interval && html("small", {}, " ", fromTo(axis.interval, signed))),
  ]);
  const change = html("span", {}, "Change", axes.some(({ interval }) => interval) && html("small", {}, ` ${INTERVAL}`));
  return figureTable("The change on each axis", ["Axis", "First", "Second", change], rows);
}
