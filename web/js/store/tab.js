/** Keeps the reply and its form for this tab only: phones often reload a page after a switch to another app. */

/** @typedef {"draft" | "known" | "form"} Kind */

let suffix = "";

/** @param {string} name Frames in one tab share their storage, so each needs a draft of its own. */
export function nameDraft(name) {
  suffix = `:${name}`;
}

/** @param {Kind} kind */
export function loadKept(kind) {
  try {
    return sessionStorage.getItem(keyOf(kind)) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Kind} kind
 * @param {string} text
 */
export function keep(kind, text) {
  try {
    // Removed first, so that a draft too large to store does not leave an older one behind.
    sessionStorage.removeItem(keyOf(kind));
    if (text) sessionStorage.setItem(keyOf(kind), text);
  } catch {
    // Storage is blocked or full. The page works without it.
  }
}

/** @param {Kind} kind */
function keyOf(kind) {
  return `tdb-scorer:${kind}:v1${suffix}`;
}
