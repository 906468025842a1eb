/** The table of a comparison on this device, with what is still to do above it. */

import { hint, linkButton, nothingYet, redraw } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { call } from "../../shell/page.js";
import { note } from "../../shell/widgets.js";
import { counted } from "../../shell/words.js";
import { placeOf } from "../comparison.js";
import { openAnswers } from "./answers.js";
import { drawTable } from "./draw.js";
import { passing } from "./passing.js";

/**
 * @param {import("../../shell/runs/stored-run.js").StoredRun} run
 * @param {Lineup.Outline} outline
 */
export async function tableView(run, { left }) {
  const element = html("div", { class: "panes" });
  const goOn = () => left > 0 && linkButton("Go on pasting", placeOf(run.id, "paste"));

  async function draw() {
    const { value: shown, error } = await call("lineup.tables.table", { lines: run.lines });
    if (error) return redraw(element, nothingYet(html("h2", {}, "No table yet"), error.message, goOn() || hint("Open more files below.")));
    const { table, printed, waiting } = shown;
    const sheet = drawTable(table, { heading: "h2", printed, onOpen: (row) => openAnswers(run, table, row, draw) });
    sheet.querySelector(".advice")?.after(passing(run, shown));
    const marking = { title: `${counted(waiting, "answer")} for you to mark`, message: "The scorer is unsure of these. Your marks could change the table." };
    redraw(
      element,
      left > 0 && note("info", { message: `${counted(left, "paste")} still to come.`, action: goOn() }),
      waiting > 0 && note("caution", { ...marking, action: linkButton("Mark now", placeOf(run.id, "mark")) }),
      sheet,
    );
  }

  await draw();
  return element;
}
