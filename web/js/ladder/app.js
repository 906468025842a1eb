/** What the Ladder's page and its embed both do. */

import { byId } from "../shell/dom.js";
import { call, needed, startPage } from "../shell/page.js";
import { openFiles } from "../shell/runs/open-file.js";
import { address, showPlaces } from "../shell/runs/places.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { keepFields, keepTyped } from "../shell/store/typed.js";
import { note } from "../shell/widgets.js";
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
  setUpStart();
  openFiles(list.upkeep, OTHER_FILE, takeIn);
  showPlaces(VIEWS, list.draw);
  startPage(later, { wanted });
}

function setUpStart() {
  const [form, model] = [byId("new-run", HTMLFormElement), byId("model", HTMLInputElement)];
  const [button, problem] = [byId("begin", HTMLButtonElement), byId("start-problem", HTMLElement)];
  keepFields(form, "start");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    problem.replaceChildren();
    try {
      address.go(await begin(model.value));
      form.reset();
      keepTyped("start");
    } catch (error) {
      problem.append(note("critical", { title: "The sitting was not started", message: /** @type {Error} */ (error).message }));
    }
    button.disabled = false;
  });
  button.disabled = false;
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
