/** A comparison, at one of its stages. */

import { html } from "../shell/dom.js";
import { needed } from "../shell/page.js";
import { address } from "../shell/runs/places.js";
import { runFrame } from "../shell/runs/run-frame.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { outlineOf, placeOf } from "./comparison.js";
import { markingView } from "./marking.js";
import { pastingView } from "./pasting.js";
import { rosterView } from "./roster.js";
import { tableView } from "./table/view.js";

/** @param {string[]} about With no step, "paste" stands for whatever comes next. */
export async function comparisonView([id = "", asked = "paste", step]) {
  const run = await StoredRun.find(id);
  const outline = await needed(outlineOf(run));
  const shown = outline.steps.find((one) => (step ? one.step.join("-") === step : !one.is_done));
  const stage = asked === "mark" || (asked === "paste" && shown) ? asked : "table";
  const first = outline.steps.find(({ is_done }) => !is_done) ?? outline.steps[0];
  const stages = [
    ...(first ? [{ name: outline.left ? `Paste (${outline.left} left)` : "Paste", href: placeOf(id, "paste", first.step), isCurrent: stage === "paste" }] : []),
    { name: "Mark", href: placeOf(id, "mark"), isCurrent: stage === "mark" },
    { name: "Table", href: placeOf(id, "table"), isCurrent: stage === "table" },
  ];
  const content = stage === "mark" ? markingView(run) : stage === "paste" && shown ? pastingView(run, outline, shown.step) : tableView(run, outline);
  const undo = run.undoNote("changes", () => address.go(address.read()));
  return runFrame(run, [outline.title], stages, html("div", { class: "panes comparing" }, undo, await content, stage !== "mark" && rosterView(run, outline, stage === "paste" ? shown?.step : undefined)));
}
