/** One row's answers beside each other, where a person can also change a mark. */

import { controlRow, headRow, hint, redraw, tag } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { call } from "../../shell/page.js";
import { button, note } from "../../shell/widgets.js";
import { mark } from "../comparison.js";

const TAGS = /** @type {const} */ ({ "": "plain", strong: "plain", good: "good", fair: "caution", bad: "critical" });

/**
 * @param {import("../../shell/runs/stored-run.js").StoredRun} run
 * @param {Lineup.Table} table
 * @param {Lineup.Row} row
 * @param {() => Promise<void>} onMarked
 */
export async function openAnswers(run, { models }, row, onMarked) {
  if (document.querySelector("dialog")) return;
  const body = html("div", { class: "answers" });
  const title = html("h2", { id: "answers-title" }, row.wording ? `${row.title}. ${row.wording}` : row.title);
  const dialog = html("dialog", { class: "sheet answers-dialog", "aria-labelledby": title.id }, headRow(title, button("Close", () => dialog.close())), body);
  const leave = () => dialog.close();
  let isChanged = false;

  /**
   * @param {Methods["lineup.tables.answers"][number]} given
   * @param {number} place
   * @param {boolean} isAskedAbove
   */
  function card({ key, numbers, text, verdict, why, ask, choices, chosen, tone }, place, isAskedAbove) {
    const buttons = Object.entries(choices).map(([choice, label]) => {
      const one = button(label, async () => {
        isChanged = true;
        await mark(run, key, choice === chosen ? "" : choice);
        await draw();
      }, { id: `mark-${place}-${numbers[0]}-${choice}` });
      one.ariaPressed = String(choice === chosen);
      return one;
    });
    return html(
      "li",
      {},
      controlRow(tag(TAGS[tone], verdict), hint(`${numbers.length > 1 ? "Results" : "Result"} ${numbers.join(", ")}`)),
      text && html("blockquote", { class: "said", tabindex: 0, translate: "no" }, text),
      hint(why),
      buttons.length > 0 && html("div", { class: "own-mark" }, !isAskedAbove && hint(ask), controlRow(...buttons)),
    );
  }

  async function draw() {
    const { value: all, error } = await call("lineup.tables.answers", { lines: run.lines, row: row.id });
    if (error) return redraw(body, note("critical", error));
    const asked = all.every(({ ask }) => ask === all[0].ask) && all[0]?.ask;
    redraw(body, asked && html("p", { class: "ask" }, asked), ...models.map(({ name }, place) => {
      const own = all.filter(({ model }) => model === name);
      const cards = own.map((one) => card(one, place, Boolean(asked)));
      return html("section", {}, html("h3", { translate: "no" }, name), own.length > 0 ? html("ul", {}, ...cards) : hint("The text of its answers was not kept."));
    }));
  }

  dialog.addEventListener("click", ({ target }) => target === dialog && leave());
  dialog.addEventListener("close", async () => {
    dialog.remove();
    removeEventListener("hashchange", leave);
    if (isChanged) await onMarked();
    document.getElementById(`row-${row.id}`)?.focus({ preventScroll: true });
  });
  addEventListener("hashchange", leave);
  document.body.append(dialog);
  await draw();
  if (dialog.isConnected) dialog.showModal();
}
