/** What each place but the start shows. */

import { figureTable } from "../shell/charts/table.js";
import { linkButton, smallPrint } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { keeping } from "../shell/runs/keeping.js";
import { address, titled } from "../shell/runs/places.js";
import { runFrame } from "../shell/runs/run-frame.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { later } from "./later.js";
import { figures } from "./result/figures.js";
import { sittingResult } from "./result/sitting.js";
import { roundView } from "./round.js";
import { findGroups, outlineOf, placeOf, ROUNDS } from "./sitting.js";

/** A link's fragment starts with "l=". */
export const VIEWS = { run: sittingView, model: modelView, compare: comparisonView, l: linkView, leaderboard: leaderboardView };

/** @param {string[]} about */
async function sittingView([id = "", stage]) {
  const run = await StoredRun.find(id);
  const outline = await needed(outlineOf(run));
  const last = outline.next ?? outline.rounds;
  const asked = Number(stage);
  const number = ROUNDS[asked - 1] && asked <= last ? asked : outline.rounds ? undefined : 1;
  const stages = ROUNDS.map((_, index) => ({ name: `Round ${index + 1}`, href: index < last && placeOf(id, index + 1), isCurrent: index + 1 === number }));
  stages.push({ name: "Result", href: outline.rounds > 0 && placeOf(id, "result"), isCurrent: !number });
  const content = number ? await roundView(run, number) : await sittingResult(run);
  return runFrame(run, [run.model], stages, content);
}

/** @param {string[]} ids */
async function modelView([id = ""]) {
  const [{ name, title, summaries }] = await findGroups(id);
  const shown = await needed(call("ladder.results.of_model", { summaries, name }));
  return titled(title, whole(figures(shown)));
}

async function linkView() {
  const shown = await needed(call("ladder.results.of_link", { fragment: address.read().slice(1) }));
  const head = html("div", { class: "run-head" }, html("h1", { tabindex: -1 }, shown.data.model || "A chatbot’s result"), linkButton("Test your own", "#start"));
  return html("div", {}, head, whole(figures(shown, true)));
}

/** @param {ReturnType<typeof figures>} parts */
const whole = ({ head, charts }) => html("div", { class: "ladder-result" }, ...head, ...charts);

/** @param {string[]} ids */
async function comparisonView([first = "", second = ""]) {
  if (first === second) throw new Error("Both sides are the same chatbot. Choose two different ones.");
  const [before, after] = await findGroups(first, second);
  const names = [before.title, after.title];
  const { data, rows, markdown } = await needed(call("ladder.results.compare", { before: before.summaries, after: after.summaries, names }));
  const cells = rows.map(([name, one, other, outcome]) => [html("span", {}, name, " ", outcome && html("small", {}, outcome)), one, other]);
  const table = figureTable("The two, side by side", ["Figure", `First: ${names[0]}`, `Second: ${names[1]}`], cells);
  const sheet = html("div", { class: "pane panes sides" }, html("h2", {}, data.sentence), table, smallPrint(data.notes));
  return titled("Two chatbots compared", html("div", { class: "ladder-result" }, html("div", { class: "sheet" }, sheet, keeping("ladder-comparison", data, markdown))));
}

async function leaderboardView() {
  const board = await later;
  if (!board) throw new Error("This site names no collector, so it has no leaderboard.");
  return titled("The Ladder’s leaderboard", board.leaderboard());
}
