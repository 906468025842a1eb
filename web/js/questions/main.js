/** The editor of a person's own questions, inside the Compare page's form. */

import { redraw, smallPrint } from "../shell/controls.js";
import { byId } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { onChosen, readOneFile } from "../shell/files.js";
import { call, needed, turns } from "../shell/page.js";
import { keepTyped, typed } from "../shell/store/typed.js";
import { offerUndo, undoNote } from "../shell/store/undo.js";
import { button, note } from "../shell/widgets.js";
import { counted } from "../shell/words.js";
import { catalogue, questionRow } from "./row.js";

const PLACE = "own questions";
const PAUSE_MS = 250;
const [editor, list, notes] = ["editor", "question-rows", "sheet-notes"].map((id) => byId(id, HTMLElement));
const blank = () => ({ question: "", answer: "", kind: "" });
const isFilled = (/** @type {Questions.Row} */ { question, answer }) => Boolean((question + answer).trim());
const beginReading = turns();

/** @type {Questions.Row[]} */
let rows = [];
/** @type {ReturnType<typeof questionRow>[]} */
let drawn = [];
let timer = 0;

/** @param {Questions.Row[]} given */
function draw(given) {
  rows = given.length > 0 ? given : [blank(), blank()];
  drawn = rows.map((row, place) => questionRow(row, place + 1, () => remove(place)));
  redraw(list, ...drawn.map(({ element }) => element));
  add.hidden = rows.length >= catalogue.most;
  keep();
}

function keep() {
  byId("questions-json", HTMLInputElement).value = JSON.stringify(rows);
  keepTyped(PLACE, rows.some(isFilled) && rows);
  clearTimeout(timer);
  timer = setTimeout(showReadings, PAUSE_MS);
}

async function showReadings() {
  const isLatest = beginReading();
  const readings = rows.some(isFilled) ? (await call("questions.sheets.checks", { rows })).value : [];
  if (!isLatest()) return;
  rows.forEach((row, place) => {
    // A question whose answer is yet to be typed is no fault.
    const isWaiting = !row.answer && drawn[place].element.contains(document.activeElement);
    drawn[place].show((isFilled(row) && !isWaiting && readings?.[place]) || {});
  });
}

/**
 * @param {Questions.Row[]} next
 * @param {string} told
 */
function replace(next, told) {
  if (rows.some((row) => isFilled(row) && !next.includes(row))) offerUndo({ place: PLACE, told }, rows);
  notes.replaceChildren();
  draw(next);
}

/** @param {number} place */
function remove(place) {
  replace(rows.toSpliced(place, 1), `Removed question ${place + 1}.`);
  add.focus({ preventScroll: true });
}

/**
 * @param {Answer<string>} text
 * @param {Questions.Row[]} before They stay, above the new ones.
 */
async function open(text, before) {
  const { value, error } = text.error ? text : await call("questions.sheets.open", { text: text.value });
  if (error) {
    const message = error.code === "binary" ? catalogue.workbook : error.message;
    return notes.replaceChildren(note("critical", { title: "No question was added", message }));
  }
  replace([...before, ...value.rows], "Replaced your questions.");
  const read = `Read ${counted(value.rows.length, "question")}.`;
  const message = value.faults.length > 0 ? `${read} Look over these rows of the sheet before you start.` : `${read} Look over how each will be checked.`;
  notes.replaceChildren(note(value.faults.length > 0 ? "caution" : "info", { message }, smallPrint([...value.faults, ...value.notes])));
}

const add = button("Add a question", () => {
  draw([...rows, blank()]);
  byId(`question-${rows.length}`, HTMLElement).focus();
});
const save = async () => download("questions.csv", await needed(call("questions.sheets.csv", { rows: rows.filter(isFilled) })), "text/csv");
const quiet = { variant: "quiet small" };
byId("sheet-actions", HTMLElement).append(add, button("Save as CSV", save, quiet), button("Clear", () => replace([], "Cleared your questions."), quiet));
notes.after(undoNote(PLACE, async (back) => {
  const value = rows;
  draw(back);
  return { value };
}, () => add.focus()));

list.addEventListener("input", keep);
list.addEventListener("focusout", keep);
list.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isTable = /\S\t/.test(text) || /^.*\bquestions?\b.*[,;|].*\n./im.test(text) && /answer|expected/i.test(text);
  if (!isTable) return;
  event.preventDefault();
  open({ value: text }, rows.filter(isFilled));
});

const input = byId("sheet", HTMLInputElement);
const openFiles = async (/** @type {File[]} */ files) => open(await readOneFile(files), []);
onChosen(input, openFiles);
byId("choose-sheet", HTMLButtonElement).addEventListener("click", () => input.click());
// The page hands over a dropped sheet, or the questions of an earlier comparison.
editor.addEventListener("sheet", (event) => event instanceof CustomEvent && openFiles(event.detail));
editor.addEventListener("rows", (event) => event instanceof CustomEvent && replace(event.detail, "Replaced your questions."));

draw(typed(PLACE) ?? []);
