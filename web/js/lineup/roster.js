/** Who is in a comparison and what each has answered, with the ways to change that. */

import { controlRow, hint, labelled, textInput } from "../shell/controls.js";
import { byId, html } from "../shell/dom.js";
import { pageData } from "../shell/page.js";
import { address } from "../shell/runs/places.js";
import { keepFields, keepTyped } from "../shell/store/typed.js";
import { button, icon, note } from "../shell/widgets.js";
import { add, placeOf } from "./comparison.js";
import { giveToEditor } from "./start.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

/** @type {Lineup.Catalogue} */
const catalogue = pageData("catalogue");

/**
 * @param {StoredRun} run
 * @param {Lineup.Outline} outline
 * @param {Lineup.Step} [current]
 */
export function rosterView(run, outline, current) {
  const problem = html("div");
  /** @param {Promise<Refusal | undefined>} change */
  async function after(change) {
    const refusal = await change;
    if (refusal) problem.replaceChildren(note("critical", refusal));
    else address.go(placeOf(run.id, "paste"));
    return !refusal;
  }

  function askAgain() {
    giveToEditor("rows", structuredClone(run.lines[0]?.test));
    address.go("#start");
  }

  return html(
    "section",
    { class: "sheet pane panes roster", "aria-label": "The chatbots" },
    outline.rounds > 0 && html("ul", {}, ...Object.entries(outline.names).map(([number, name]) => html("li", {}, html("strong", {}, name), chips(run, outline, Number(number), current)))),
    outline.messages > 1 && hint("Each button is a round, and then a message within it."),
    outline.files.length > 0 && hint(`From: ${outline.files.join(", ")}`),
    controlRow(
      outline.rounds > 0 && button("Add a round", () => after(add(run, "add_round", {}, { place: "changes", told: "Added a round." }))),
      button("Open files", () => byId("file", HTMLInputElement).click(), { symbol: "file" }),
      Array.isArray(run.lines[0]?.test) && button("Use these questions again", askAgain, { variant: "quiet small" }),
    ),
    namesForm(run, outline, after),
    problem,
  );
}

/**
 * @param {StoredRun} run
 * @param {Lineup.Outline} outline
 * @param {number} candidate
 * @param {Lineup.Step} [current]
 */
function chips(run, { steps, messages, names }, candidate, current) {
  const own = steps.filter(({ step }) => step[1] === candidate);
  return html("div", { class: "row" }, ...own.map(({ step, is_done }) => {
    const [round, , message] = step;
    const label = `${names[candidate]}, round ${round}${messages > 1 ? `, message ${message}` : ""}: ${is_done ? "pasted" : "to paste"}`;
    const attributes = { class: "chip", href: placeOf(run.id, "paste", step), "aria-label": label, "data-done": is_done, "aria-current": step.join() === current?.join() && "step" };
    return html("a", attributes, is_done && icon("tick"), messages > 1 ? `${round}.${message}` : `Round ${round}`);
  }));
}

/**
 * @param {StoredRun} run
 * @param {Lineup.Outline} outline
 * @param {(change: Promise<Refusal | undefined>) => Promise<boolean>} after
 */
function namesForm(run, { names, rounds }, after) {
  const box = (/** @type {string} */ id, value = "") => textInput(`rename-${id}`, value, { maxlength: catalogue.longest_name });
  const boxes = Object.entries(names).map(([number, name]) => ({ number, input: box(number, name) }));
  const added = box("new");
  const canAdd = rounds > 0 && boxes.length < catalogue.most_models;
  const fields = [...boxes.map(({ input }, place) => labelled(`Chatbot ${place + 1}`, input)), canAdd && labelled("One more", added)];
  const form = html("form", { class: "panes" }, html("div", { class: "names" }, ...fields), controlRow(html("button", { class: "button small" }, "Save names"), hint(rounds > 0 ? "To remove one, empty its name." : "To remove one, empty its name. To join two, give them the same name.")));
  const key = `${run.id}/names ${JSON.stringify(names)}`;
  keepFields(form, key);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const params = { names: Object.fromEntries(boxes.map(({ number, input }) => [number, input.value])), added: added.value };
    const removed = boxes.filter(({ input }) => !input.value.trim()).map(({ input }) => `“${input.defaultValue}”`);
    const told = removed.length > 0 ? `Removed ${removed.join(" and ")}.` : added.value.trim() ? `Added “${added.value.trim()}”.` : "Changed the names.";
    if (await after(add(run, "rename", params, { place: "changes", told }))) keepTyped(key);
  });
  return html("details", {}, html("summary", {}, rounds > 0 ? "Rename, add or remove a chatbot" : "Rename, join or remove chatbots"), form);
}
