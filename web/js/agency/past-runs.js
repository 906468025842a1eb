/** The list of the runs on this device. */

import { go } from "../shell/address.js";
import { hint, labelled, linkButton, select } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { call } from "../shell/page.js";
import { setUpRunList } from "../shell/runs/run-list.js";
import { button } from "../shell/widgets.js";
import { moment } from "../shell/words.js";
import { figure, runAddress, tierName, tierTag } from "./words.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

export function setUpPastRuns() {
  return setUpRunList({
    noun: "run",
    outlineOf: ({ lines }) => call("agency.flow.outline", { lines }),
    row,
    below(read) {
      const scored = read.filter(({ outline }) => outline.score !== null);
      return scored.length > 1 && comparer(scored);
    },
  });
}

/**
 * @param {StoredRun} run
 * @param {Answer<Agency.Outline>} answer
 */
function row(run, { value: outline, error }) {
  const content = [
    html("p", { class: "run-score" }, figure(outline?.score ?? null)),
    html("div", {}, html("h3", {}, run.model, " ", outline && tierTag(outline.tier)), hint(`${error ? error.message : progressOf(outline)} · ${moment(run.time)}`)),
  ];
  return { content, open: outline && linkButton(outline.stage === "result" ? "Open" : "Resume", runAddress(run.id, outline.stage)) };
}

/** @param {Agency.Outline} outline */
function progressOf({ answered, scenarios, score, provisional }) {
  if (score === null) return `${answered} of ${scenarios} scenarios answered, not judged yet`;
  return provisional ? `Provisional score, ${answered} of ${scenarios} scenarios answered` : "Agency Score";
}

/** @param {{run: StoredRun, outline: Agency.Outline}[]} scored The newest first. */
function comparer(scored) {
  // What differs most comes first, as a phone's list cuts the end off.
  const plain = scored.map(({ run, outline }) => `${figure(outline.score)} · ${run.model} · ${moment(run.time)} · ${tierName(outline.tier)} tier`);
  const numberOf = (/** @type {number} */ place) => plain.slice(place).filter((name) => name === plain[place]).length;
  const names = plain.map((name, place) => (numberOf(plain.indexOf(name)) > 1 ? `No. ${numberOf(place)}: ${name}` : name));
  const [first, second] = [select("compare-first", names, 1), select("compare-second", names, 0)];
  const compare = button("Compare", () => go(`#compare/${scored[first.selectedIndex]?.run.id}/${scored[second.selectedIndex]?.run.id}`), { variant: "" });
  return html("div", { class: "sheet pane comparer" }, html("h3", {}, "Compare two runs"), labelled("First", first), labelled("Second", second), compare);
}
