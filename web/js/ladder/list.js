/** The sittings on this device, and under them the ways to pool and compare them. */

import { controlRow, hint, labelled, linkButton, select, suggest, tag } from "../shell/controls.js";
import { byId, html } from "../shell/dom.js";
import { address } from "../shell/runs/places.js";
import { setUpRunList } from "../shell/runs/run-list.js";
import { button } from "../shell/widgets.js";
import { counted, moment } from "../shell/words.js";
import { catalogue } from "./catalogue.js";
import { groupsOf, outlineOf, placeOf, ROUNDS } from "./sitting.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

export function setUpList() {
  return setUpRunList({
    noun: "sitting",
    outlineOf,
    row,
    below(read) {
      suggest(byId("own-names", HTMLDataListElement), read.map(({ run }) => run.model));
      const groups = groupsOf(read);
      const pooled = groups.filter(({ summaries }) => summaries.length > 1);
      return html("div", { class: "panes" }, pooled.length > 0 && pooler(pooled), groups.length > 1 && comparer(groups));
    },
  });
}

/**
 * @param {StoredRun} run
 * @param {Answer<Ladder.Outline>} answer
 */
function row({ id, model, time }, { value: outline, error }) {
  const about = outline ? `${outline.rounds} of ${ROUNDS.length} rounds · ${moment(outline.time)}` : `${error.message} · ${moment(time)}`;
  const name = html("h3", {}, model, " ", outline?.summary?.tools && tag("plain", "With tools"), " ", outline?.summary?.adjusted && tag("adjusted", "Adjusted"));
  const open = outline && linkButton(outline.next ? "Resume" : "Open", placeOf(id, outline.next ?? "result"));
  return { content: [html("div", {}, name, outline?.sentence && html("p", {}, outline.sentence), hint(about))], open };
}

/** @param {Ladder.Group} group */
const nameOf = ({ title, summaries }) => `${title} · ${counted(summaries.length, "sitting")}`;

/** @param {Ladder.Group[]} groups */
function pooler(groups) {
  const links = groups.map((group) => linkButton(nameOf(group), `#model/${group.id}`));
  return html("div", { class: "sheet pane panes" }, html("h3", {}, "See a chatbot’s sittings together"), controlRow(...links));
}

/** @param {Ladder.Group[]} groups The newest first. */
function comparer(groups) {
  const [first, second] = [select("compare-first", groups.map(nameOf), 1), select("compare-second", groups.map(nameOf), 0)];
  const compare = button("Compare", () => address.go(`#compare/${groups[first.selectedIndex]?.id}/${groups[second.selectedIndex]?.id}`), { variant: "" });
  const title = html("h3", {}, "Compare two chatbots ", html("span", { class: "hint" }, `A winner needs ${catalogue.fewest_to_compare} sittings of each.`));
  return html("div", { class: "sheet pane comparer" }, title, labelled("First", first), labelled("Second", second), compare);
}
