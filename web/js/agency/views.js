/** What each place but the start shows. */

import { linkButton, nothingYet } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { titled } from "../shell/runs/places.js";
import { runFrame } from "../shell/runs/run-frame.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { moment } from "../shell/words.js";
import { judgingView } from "./judging-view.js";
import { later } from "./later.js";
import { scenariosView } from "./scenarios-view.js";
import { runAddress, tierTag } from "./words.js";

/** @type {[Agency.Stage, string][]} */
const STAGES = [["scenarios", "Scenarios"], ["judging", "Judging"], ["result", "Result"]];

export const VIEWS = { run: runView, compare: comparisonView, leaderboard: leaderboardView };

/** @param {string[]} about */
async function runView([id = "", stage, message]) {
  const run = await StoredRun.find(id);
  const outline = await needed(call("agency.flow.outline", { lines: run.lines }));

  /** @type {(current: Agency.Stage, content: HTMLElement) => HTMLElement} */
  const framed = (current, content) => {
    const stages = STAGES.map(([one, name]) => ({ name, href: runAddress(id, one), isCurrent: one === current }));
    return runFrame(run, [outline.model, " ", tierTag(outline.tier)], stages, content);
  };
  if (stage === "judging") return framed(stage, await judgingView(run, outline));
  if (stage === "result") return framed(stage, await resultView(run, outline));
  const steps = await needed(call("agency.flow.steps", { tier: outline.tier }));
  return framed("scenarios", scenariosView(run, steps, message));
}

/**
 * @param {StoredRun} run
 * @param {Agency.Outline} outline
 */
async function resultView({ id, lines }, { score, answered }) {
  if (score === null) {
    const address = runAddress(id, answered > 0 ? "judging" : "scenarios");
    const onward = linkButton(answered > 0 ? "Go to judging" : "Go to the scenarios", address, "primary");
    return nothingYet(html("h2", {}, "No score yet"), "The score comes from the judges’ verdicts. A provisional one appears with the first of them.", onward);
  }
  const { renderReport, board } = await later;
  return renderReport(lines, await board?.sharePanel(lines));
}

/** @param {string[]} ids */
async function comparisonView([first = "", second = ""]) {
  if (first === second) throw new Error("Both sides are the same run. Choose two different ones.");
  const [before, after] = await Promise.all([StoredRun.find(first), StoredRun.find(second)]);
  const isOneModel = before.model.toLowerCase() === after.model.toLowerCase();
  const order = before.time < after.time ? ["earlier", "later"] : ["later", "earlier"];
  const names = [before, after].map(({ model, time }, side) => (isOneModel ? `${model}, the ${order[side]} run (${moment(time)})` : model));
  const { renderComparison } = await later;
  return titled("Two runs compared", await renderComparison({ before: before.lines, after: after.lines, names }));
}

async function leaderboardView() {
  const { board } = await later;
  if (!board) throw new Error("This site names no collector, so it has no leaderboard.");
  return titled("Agency’s leaderboard", board.leaderboard());
}
