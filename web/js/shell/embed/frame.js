/** Starts a page that is inside a frame. */

import { nameTab } from "../store/tab.js";
import { keepFitted } from "./height.js";
import { followHostTheme, frameName, hasHost } from "./host.js";
import { moveWithinFrame } from "./moving.js";

/** @param {(wanted?: Promise<void>) => void} start Should load nothing heavy before `wanted` settles. */
export function startFrame(start, prefix = "") {
  document.documentElement.dataset.frame = hasHost ? "fitted" : "plain";
  nameTab(prefix + frameName());
  moveWithinFrame();
  // embed.js loads this page only once it is near. A plain frame has to find out for itself.
  start(hasHost ? undefined : firstSeen());
  if (!hasHost) return;
  followHostTheme();
  keepFitted();
}

/** @returns {Promise<void>} */
function firstSeen() {
  return new Promise((resolve) => {
    new IntersectionObserver((entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    }).observe(document.body);
  });
}
