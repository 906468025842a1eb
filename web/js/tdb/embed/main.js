/** Starts the embedded page. */

import { startFrame } from "../../shell/embed/frame.js";
import { startApp } from "../app.js";
import { resultPanel } from "./result-panel.js";

startFrame((wanted) => startApp({ later: import("../result/view.js"), panels: Promise.resolve(resultPanel()), wanted }));
