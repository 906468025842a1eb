/** Starts the main page. */

import { collectorUrl } from "../shell/page.js";
import { loadSheet } from "../shell/sheets.js";
import { startApp } from "./app.js";
import { setUpEmbedSnippet } from "./embed-snippet.js";

const later = import("./later.js");
const saved = Promise.all([later, loadSheet("history")])
  .then(([{ setUpHistory }]) => setUpHistory((stored) => show(stored)));
const shared = collectorUrl && Promise.all([import("./community/community.js"), loadSheet("community/sharing")])
  .then(([{ setUpCommunity }]) => setUpCommunity());
const offline = later.then((module) => void module.keepOffline());

/** @type {Promise<Tdb.Panels>} */
const panels = Promise.all([saved, shared, offline]).then(([history, community]) => async (scored) => {
  const sharePanel = community && !scored.summary ? await community(scored) : undefined;
  return (onSaved) => [history.panel(scored, onSaved), sharePanel?.()];
});

/** @type {(stored: Tdb.Stored) => Promise<boolean>} */
const show = startApp({ later, panels, openOther: (text) => saved.then((history) => history.openFile(text), () => false) });
setUpEmbedSnippet();
