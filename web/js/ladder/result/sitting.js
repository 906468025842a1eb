/** One sitting's result: what to do next, its figures, its settings and every question. */

import { labelled, linkButton, redraw, textInput } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { call, needed, turns } from "../../shell/page.js";
import { address } from "../../shell/runs/places.js";
import { viewport } from "../../shell/viewport.js";
import { button, note } from "../../shell/widgets.js";
import { counted } from "../../shell/words.js";
import { catalogue } from "../catalogue.js";
import { later } from "../later.js";
import { add, begin, marking, outlineOf, placeOf, ROUNDS, undoPlace } from "../sitting.js";
import { figures } from "./figures.js";
import { questions, ticked } from "./questions.js";

/** @import { StoredRun } from "../../shell/runs/stored-run.js" */

const AHEAD = ["", "These figures are rough so far. Round 2 asks near its limits, and sharpens them.", "Round 3 pushes back on its answers, to see whether it caves in."];

/** @param {StoredRun} run */
export async function sittingResult(run) {
  const element = html("div", { class: "ladder-result" });
  const undo = run.undoNote(undoPlace(run), () => revise());
  const beginDraw = turns();

  async function draw() {
    const isLatest = beginDraw();
    const [outline, marked, board] = await Promise.all([needed(outlineOf(run)), needed(call("ladder.results.of_sitting", { lines: run.lines, name: run.model })), later]);
    if (!isLatest()) return;
    const { unsure, questions: asked } = marked.data;
    const list = questions(asked, run.id, async ({ round, label }, typed) => {
      const refusal = await add(run, "correct", { number: round, label, typed });
      if (!refusal) await revise(`question-${round}-${label}`);
      return refusal;
    });
    const action = button("Check them", list.showUnsure);
    const doubt = unsure > 0 && note("caution", { title: `${counted(unsure, "answer")} could not be read`, message: "Look at what the chatbot wrote, and type in what it meant. If part of a reply is missing, open its round and paste all of it.", action });
    const next = onward(run, outline);
    const { head, charts } = figures(marked);
    redraw(element, undo, outline.next !== null && next, doubt, ...head, outline.next === null && next, ...charts, board?.sharePanel(marked), settings(run, marked, revise), ...list.elements);
  }

  /** @param {string} [anchor] The id of what must stay where it is on the screen. */
  async function revise(anchor = "") {
    const top = () => document.getElementById(anchor)?.getBoundingClientRect().top ?? 0;
    const before = top();
    await draw();
    viewport.shift(top() - before);
    document.getElementById(anchor)?.focus({ preventScroll: true });
    marking.onChange(run.lines, true);
  }

  await draw();
  return element;
}

/**
 * @param {StoredRun} run
 * @param {Ladder.Outline} outline
 */
function onward({ id, model }, { rounds, next }) {
  const done = rounds === ROUNDS.length ? "The sitting is complete." : `Round ${rounds} of ${ROUNDS.length} is done.`;
  const again = `${rounds < ROUNDS.length ? "There is nothing more to ask. " : ""}Another sitting, in a new chat, would sharpen these figures.`;
  const action = next ? linkButton(`Go on to round ${next}`, placeOf(id, next), "primary") : button("Sit it again", async () => address.go(await begin(model)), { symbol: "again" });
  return html("div", { class: "next-round" }, html("p", {}, html("strong", {}, done), " ", next ? AHEAD[rounds] : again), action);
}

/**
 * @param {StoredRun} run
 * @param {Ladder.Marked} marked
 * @param {(anchor: string) => void} onChanged
 */
function settings(run, { data, found_digest }, onChanged) {
  const tools = html("input", { type: "checkbox", id: "tools", checked: data.tools, disabled: found_digest });
  tools.addEventListener("change", async () => {
    await run.change((lines) => [...lines, { type: "tools", sitting: lines[1]?.sitting, seen: tools.checked }]);
    onChanged(tools.id);
  });
  const name = textInput("new-name", run.model, { maxlength: catalogue.longest_name, required: true });
  const form = html("form", { class: "renaming" }, labelled("The chatbot’s name", name), html("button", { class: "button" }, "Rename"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { value: header, error } = await call("ladder.sittings.header", { model: name.value });
    if (error) return form.replaceChildren(...[...form.children].slice(0, 2), note("critical", error));
    run.model = header.model;
    await run.change((lines) => lines.with(0, { ...lines[0], model: header.model }));
    address.go(address.read());
  });
  const words = found_digest ? "It used tools: it answered a question that needs code." : "I saw it run code or search the web in this chat.";
  return html("div", { class: "sheet pane settings" }, ticked(tools, words), form);
}
