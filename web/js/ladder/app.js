/** What the Ladder's page and its embed both do. */

import { byId } from "../shell/dom.js";
import { call, needed, startPage } from "../shell/page.js";
import { openFiles } from "../shell/runs/open-file.js";
import { showPlaces } from "../shell/runs/places.js";
import { setUpStartForm } from "../shell/runs/start-form.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { later } from "./later.js";
import { setUpList } from "./list.js";
import { begin, placeOf } from "./sitting.js";
import { VIEWS } from "./views.js";

const OTHER_FILE = {
  title: "This is not a Ladder run file",
  message: "This page opens run files that were downloaded here or written by “tdb ladder run”. To add a chatbot’s reply, paste it into its round’s box.",
};

/** @param {Promise<void>} [wanted] Python is not loaded before it settles. */
export function startApp(wanted) {
  const list = setUpList();
  setUpStartForm("sitting", () => begin(byId("model", HTMLInputElement).value));
  openFiles(list.upkeep, OTHER_FILE, takeIn);
  showPlaces(VIEWS, list.draw);
  startPage(later, { wanted });
}

/** @param {Line[]} lines Of a run file. Where a sitting here and in the file each went on by itself, both are kept. */
async function takeIn(lines) {
  const { runs } = await StoredRun.all();
  const text = (/** @type {Line[]} */ own) => own.slice(1).map((line) => JSON.stringify(line)).join("\n");
  const stored = [];
  let told;
  for (const own of await needed(call("ladder.sittings.apart", { lines }))) {
    const known = runs.find((run) => text(run.lines).startsWith(text(own)) || (run.lines.length > 1 && text(own).startsWith(text(run.lines))));
    if (known && own.length > known.lines.length) await known.change((kept) => [...kept, ...own.slice(kept.length)]);
    if (known) told = `This browser already has a sitting of that file, under the name “${known.model}”. It now has all that the two hold.`;
    stored.push(known ?? (await StoredRun.create(own)));
  }
  const [only] = stored;
  return { place: only && stored.length === 1 ? placeOf(only.id, "result") : "#runs", told };
}
