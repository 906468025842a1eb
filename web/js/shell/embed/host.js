/** The line to embed.js in the page around this one. A plain frame has none, and tells its host nothing. */

const place = new URLSearchParams(location.hash.slice(1));
const hostOrigin = parent === window ? null : place.get("host");

export const hasHost = hostOrigin !== null;

/** @param {{type: string} & Record<string, unknown>} message */
export function tellHost(message) {
  if (hostOrigin === null) return;
  // A local file's origin cannot be named. The message still goes to the parent alone.
  parent.postMessage(message, /^https?:/.test(hostOrigin) ? hostOrigin : "*");
}

export function followHostTheme() {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || origin !== hostOrigin) return;
    if (data?.type === "tdb:theme") document.documentElement.dataset.theme = data.theme;
  });
  // The theme may have changed while this page loaded.
  tellHost({ type: "tdb:loaded" });
}

/** Tells this frame from the others in its tab, and is the same after a reload. */
export function frameName() {
  if (hasHost) return `${hostOrigin}${place.get("draft")}`;
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `frame-${siblings.indexOf(window) + 1}`;
}
