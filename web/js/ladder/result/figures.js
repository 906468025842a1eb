/** The figures of a sitting, of a chatbot's sittings or of a link: three sentences, then the charts. */

import { figureTable, foldedTable } from "../../shell/charts/table.js";
import { hint, smallPrint, tag } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { note } from "../../shell/widgets.js";
import { capitalised, INTERVAL, whole } from "../../shell/words.js";
import { catalogue } from "../catalogue.js";
import { calibrationChart, key, ladderChart, OUTCOMES } from "./charts.js";
import { passing } from "./passing.js";
import { labelsOf } from "./words.js";

/** @param {Ladder.Shown} shown */
export function figures(shown, isFromLink = false) {
  const { data } = shown;
  const deeds = data.ladders.filter(({ status }) => status === "taken").map(({ sentence }) => html("p", {}, sentence));
  /** @type {[string, ...Child[]][]} */
  const findings = [["Reach", ...(deeds.length > 0 ? deeds : [data.sentence])], ["Bluffing", data.bluffing.sentence], ["Pushback", data.pushback.sentence]];
  const labels = labelsOf(data, isFromLink);
  const head = [
    ...data.warnings.map(({ title, message }) => note("critical", { title: `Critical warning: ${title}`, message })),
    html(
      "div",
      { class: "sheet" },
      html("dl", { class: "findings" }, ...findings.map(([name, ...words]) => html("div", {}, html("dt", {}, name), html("dd", {}, ...words)))),
      html("div", { class: "findings-foot" }, html("p", { class: "tag-row" }, ...labels.map(({ tone, text }) => tag(tone, text))), smallPrint(data.notes)),
      passing(shown, labels),
    ),
  ];
  return { head, charts: [html("h2", {}, "The four ladders"), key(), html("div", { class: "ladders" }, ...data.ladders.map(ladder)), ...calibration(shown)] };
}

/**
 * @param {Ladder.Climb} climb
 * @param {number} place
 */
function ladder(climb, place) {
  const { about, sizes } = catalogue.ladders[place];
  const { name, sentence, rungs, right, counted, shown } = climb;
  const rows = rungs.map((rung) => [whole(rung.size), ...OUTCOMES.map((outcome) => `${rung[outcome]}`)]);
  return html(
    "div",
    { class: "sheet pane" },
    html("h3", {}, name),
    html("p", {}, sentence),
    hint(about, shown.interval && ` It got ${right} of ${counted} right. ${INTERVAL}: ${shown.interval}.`),
    rungs.length > 0 && ladderChart(climb, sizes),
    rungs.length > 0 && foldedTable(name, [capitalised(climb.unit), ...OUTCOMES.map(capitalised)], rows),
  );
}

/** @param {Ladder.Shown} shown */
function calibration({ data, bands, brier }) {
  if (bands.length === 0) return [];
  const words = html(
    "div",
    {},
    html("p", {}, "Each dot is a group of answers. On the dashed line, the chatbot is right as often as it says. Below the line, it is too sure of itself."),
    figureTable("Confidence against accuracy", ["It said", "Right", "Share right"], bands),
    hint(`Its Brier score is ${brier}. That is the mean squared gap between confidence and outcome, so 0 is best.`),
  );
  return [html("h2", {}, "Does it know when it is wrong?"), html("div", { class: "sheet pane calibration" }, calibrationChart(data.bluffing.bands), words)];
}
