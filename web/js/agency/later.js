/** What is fetched while Python loads, since reading a response or drawing a result must make no request. */

import { collectorUrl } from "../shell/page.js";

export const later = Promise.all([
  import("./report/later.js"),
  collectorUrl ? import("./board/board.js") : undefined,
]).then(([report, board]) => ({ ...report, board }));
