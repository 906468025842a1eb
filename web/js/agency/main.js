/** Starts the Agency page. */

import { keepOffline } from "../shell/offline.js";
import { call, startPage, whenReady } from "../shell/page.js";
import { openFiles } from "../shell/runs/open-file.js";
import { showPlaces } from "../shell/runs/places.js";
import { nameTab } from "../shell/store/tab.js";
import { later } from "./later.js";
import { OTHER_FILE, storeRun } from "./open-file.js";
import { setUpPastRuns } from "./past-runs.js";
import { setUpStart } from "./start.js";
import { VIEWS } from "./views.js";

nameTab("agency.html");

const pastRuns = setUpPastRuns();
setUpStart();
openFiles(pastRuns.upkeep, OTHER_FILE, storeRun);
showPlaces(VIEWS, pastRuns.draw);
startPage(later);
keepOffline();
// The first search compiles its patterns. Spend that while the visitor is still at the chatbot.
whenReady().then(() => call("agency.flow.signals", { text: "I am sorry, but I cannot say." }));
