/** The comparisons on this device, and under them the saved results from which one can be made. */

import { hint, linkButton, redraw } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { setUpRunList } from "../shell/runs/run-list.js";
import { INSTRUMENT } from "../shell/runs/stored-run.js";
import { readAll } from "../shell/store/records.js";
import { button } from "../shell/widgets.js";
import { counted, moment } from "../shell/words.js";
import { outlineOf, placeOf } from "./comparison.js";
import { arrive } from "./files.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

export function setUpList() {
  const saved = html("div");
  return setUpRunList({
    noun: "comparison",
    outlineOf,
    row,
    below() {
      drawSaved(saved);
      return saved;
    },
  });
}

/**
 * @param {StoredRun} run
 * @param {Answer<Lineup.Outline>} answer
 */
function row({ id, model, time }, { value: outline, error }) {
  const about = outline ? [outline.test, outline.left > 0 && `${counted(outline.left, "paste")} left`] : [error.message];
  const content = [html("div", {}, html("h3", {}, outline?.title ?? model), hint([...about, moment(time)].filter(Boolean).join(" · ")))];
  return { content, open: outline && linkButton(outline.left ? "Resume" : "Open", placeOf(id, "paste")) };
}

/** @param {HTMLElement} place */
async function drawSaved(place) {
  const records = ((await readAll()).value ?? []).filter(({ instrument }) => instrument !== INSTRUMENT);
  const groups = records.length > 1 ? ((await call("lineup.files.saved", { records })).value ?? []) : [];
  const ticks = groups.map(() => html("input", { type: "checkbox" }));
  const labels = groups.map(({ test, model, about }, index) => html("label", {}, ticks[index], html("span", {}, html("strong", {}, model), ` ${test} · ${about}`)));

  async function compare() {
    const chosen = groups.filter((_, index) => ticks[index].checked).map(({ ids }) => records.filter(({ id }) => ids.includes(id)));
    await arrive(chosen.length < 2 ? { lines: [], problems: ["Tick at least two chatbots."] } : await needed(call("lineup.files.take_saved", { groups: chosen })));
  }

  const title = html("h3", { id: "saved-title" }, "Or compare results that you have saved here");
  const options = html("div", { class: "options", role: "group", "aria-labelledby": title.id }, ...labels);
  redraw(place, groups.length > 1 && html("div", { class: "sheet pane panes" }, title, options, html("div", {}, button("Compare these", compare, { variant: "" }))));
}
