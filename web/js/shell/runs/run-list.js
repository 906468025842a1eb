/** The list of the runs on this device. */

import { controlRow, hint, redraw } from "../controls.js";
import { byId, html } from "../dom.js";
import { setUpUpkeep } from "../history/upkeep.js";
import { turns } from "../page.js";
import { persistenceNote } from "../store/persistence.js";
import { onChange } from "../store/records.js";
import { dropTyped } from "../store/typed.js";
import { offerUndo, undoNote } from "../store/undo.js";
import { button, note } from "../widgets.js";
import { moment } from "../words.js";
import { INSTRUMENT, StoredRun } from "./stored-run.js";

const UNSTORED = "unstored runs";
const NOT_STORING = {
  title: "Runs cannot be stored in this browser",
  message: "A run lasts only while this page is open. Download its run file to keep it, and open that file to resume.",
};

/**
 * @template Outline
 * @param {object} parts
 * @param {string} parts.noun What the page calls a run.
 * @param {(run: StoredRun) => Promise<Answer<Outline>>} parts.outlineOf
 * @param {(run: StoredRun, answer: Answer<Outline>) => {content: Child[], open?: HTMLElement}} parts.row
 * @param {(read: {run: StoredRun, outline: Outline}[]) => Child} parts.below Is given the newest first.
 */
export function setUpRunList({ noun, outlineOf, row, below }) {
  const section = byId("past-runs", HTMLElement);
  const body = html("div", { class: "panes" });
  const focusTitle = () => byId("runs-title", HTMLElement).focus({ preventScroll: true });
  const upkeep = setUpUpkeep(focusTitle);
  const begin = turns();

  /** @type {Map<string, Promise<Answer<Outline>>>} Each change draws the list again, and few runs have changed. */
  const outlines = new Map();

  /** @param {StoredRun} run */
  async function outlineOnce(run) {
    const key = `${run.id} ${run.time} ${run.lines.length}`;
    const outline = outlines.get(key) ?? outlineOf(run);
    outlines.set(key, outline);
    if ((await outline).error) outlines.delete(key); // Python may only have failed to load.
    return outline;
  }

  async function draw() {
    const isLatest = begin();
    const { runs, refusal } = await StoredRun.all();
    if (runs.length > 0 && !body.querySelector("ul")) redraw(body, hint(`Reading your ${noun}s…`));
    const listed = await Promise.all(runs.map(async (run) => ({ run, answer: await outlineOnce(run) })));
    if (!isLatest()) return;
    const read = listed.flatMap(({ run, answer: { value: outline } }) => (outline ? { run, outline } : []));
    redraw(
      body,
      refusal && note("caution", NOT_STORING),
      runs.length > 0
        ? html("ul", { class: "sheet run-list" }, ...listed.map(({ run, answer }) => item(run, row(run, answer), () => remove(run))))
        : html("p", { class: "nothing-yet soft" }, `No ${noun} yet. Start one above, or drop a run file on this page.`),
      runs.length > 0 && !refusal && persistenceNote(upkeep.export),
      below(read),
    );
  }

  /** @param {StoredRun} run */
  async function remove({ id, time, model, lines, refusal }) {
    dropTyped(`${id}/`);
    const what = `the ${noun} of “${model}”`;
    if (!refusal) return upkeep.delete([{ id }], what);
    // Storage lacks its latest lines, so it could not bring them back.
    const { value } = await hold({ record: { id, time, model, lines, instrument: INSTRUMENT }, isHeld: false });
    offerUndo({ place: UNSTORED, told: `Deleted ${what}.`, label: "Undo delete" }, value);
  }

  /** @param {{record: Saved, isHeld: boolean}} change */
  async function hold({ record, isHeld }) {
    const run = new StoredRun(record);
    await (isHeld ? run.change((same) => same) : run.forget());
    await draw();
    return { value: { record, isHeld: !isHeld } };
  }

  upkeep.element.append(undoNote(UNSTORED, hold, focusTitle));
  section.append(upkeep.element, body);
  onChange(() => section.closest("[hidden]") || draw());
  return { upkeep, draw };
}

/**
 * @param {StoredRun} run
 * @param {{content: Child[], open?: HTMLElement}} row
 * @param {() => void} onDelete
 */
function item(run, { content, open }, onDelete) {
  const about = `${run.model}, ${moment(run.time)}`;
  if (open) open.ariaLabel = `${open.textContent} ${about}`;
  const quiet = { variant: "quiet small", about };
  return html("li", {}, ...content, controlRow(open, button("Download", () => run.download(), quiet), button("Delete", onDelete, quiet)));
}
