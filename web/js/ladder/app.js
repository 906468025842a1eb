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
import { begin, placeOf, store } from "./sitting.js";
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

/** @param {Line[]} lines Of a run file. A sitting that is here already stays as it is, unless the file has more of it. */
async function takeIn(lines) {
  const { runs } = await StoredRun.all();
  const stored = [];
  for (const own of await needed(call("ladder.sittings.apart", { lines }))) {
    const known = runs.find((run) => run.lines[1]?.sitting === own[1]?.sitting);
    const has = new Set(known?.lines.map((line) => JSON.stringify(line)));
    const more = own.slice(1).filter((line) => !has.has(JSON.stringify(line)));
    if (known && more.length > 0) await known.change((kept) => [...kept, ...more], { place: "result", told: "A file added to this sitting." });
    stored.push(known ?? (await store(own)));
  }
  const [only] = stored;
  return { place: only && stored.length === 1 ? placeOf(only.id, "result") : "#runs" };
}
