/** What the main page fetches while Python loads, since scoring or saving a result must make no request. */

export { keepOffline } from "../shell/offline.js";
export { setUpHistory } from "./history/history.js";
export { ResultView } from "./result/view.js";
