/** What is fetched while Python loads, since a sitting must make no request. */

import { collectorUrl } from "../shell/page.js";

export const later = collectorUrl ? import("./board.js") : Promise.resolve(undefined);
