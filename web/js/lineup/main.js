/** Starts the Compare page. */

import { keepOffline } from "../shell/offline.js";
import { startPage } from "../shell/page.js";
import { showPlaces } from "../shell/runs/places.js";
import { nameTab } from "../shell/store/tab.js";
import { takeFiles } from "./files.js";
import { setUpList } from "./list.js";
import { setUpStart } from "./start.js";
import { comparisonView } from "./view.js";

nameTab("compare.html");
const list = setUpList();
setUpStart();
takeFiles();
showPlaces({ run: comparisonView }, list.draw);
startPage(Promise.resolve());
keepOffline();
