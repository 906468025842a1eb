/** The report and the marking of responses, with their styles. */

import { loadSheet } from "../../shell/sheets.js";

export * from "./marked.js";
export * from "./report.js";

await loadSheet("agency/report");
