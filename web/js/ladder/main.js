/** Starts the Ladder's page. */

import { byId, html } from "../shell/dom.js";
import { keepOffline } from "../shell/offline.js";
import { copyButton } from "../shell/runs/copy-button.js";
import { nameTab } from "../shell/store/tab.js";
import { startApp } from "./app.js";

nameTab("ladder.html");
startApp();
keepOffline();

const script = new URL("embed.js", location.href).href.replaceAll("&", "&amp;");
const snippet = `<script src="${script}" defer></script>\n<tdb-scorer test="ladder"></tdb-scorer>`;
byId("snippet", HTMLElement).append(html("pre", { translate: "no" }, snippet), copyButton("Copy snippet", snippet));
