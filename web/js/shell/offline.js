/** Starts the service worker, looks for updates, and drops an offline copy that can no longer be updated. */

import { copyNames } from "./engine/copies.js";
import { launch } from "./engine/launch.js";
import { Snapshot } from "./engine/snapshot.js";
import { runtime, whenIdle } from "./page.js";

const HOME = new URL(".", document.baseURI).href;
const WORKER = `${HOME}offline-worker.js`;
const STALE_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

/** Each step waits until Python is idle: the files are in the HTTP cache by then, and no first score is held up. */
export async function keepOffline() {
  try {
    // At once, since the browser looks for updates by itself too.
    navigator.serviceWorker.addEventListener("controllerchange", () => addToNewCopy().catch(() => {}));
    await whenIdle();
    await Promise.all([registerOrUpdate(), makeSnapshot()]);
  } catch {
    // Service workers may be missing, blocked or out of room. The page needs none of this to score.
  }
}

async function addToNewCopy() {
  await whenIdle();
  if (runtime.extensions.length) await addThisPage();
  await makeSnapshot();
}

/** In a worker of its own, which gets its files from the copy and is never given a reply. */
async function makeSnapshot() {
  if (!navigator.serviceWorker.controller || !(await new Snapshot(runtime, HOME).isWanted())) return;
  const maker = launch(runtime, "for a snapshot", ({ type }) => type === "progress" || maker.terminate());
}

/** The copy holds another page's files only once they are asked for, and they may have come before the service worker did. */
async function addThisPage() {
  const files = performance.getEntriesByType("resource").map(({ name }) => name).filter((url) => url.startsWith(`${HOME}static/`));
  const askFor = (url = "") => fetch(url).then((response) => response.blob());
  // The worker fetched the page's own Python, so the page has no record of that.
  await Promise.all([...files, ...runtime.extensions].map(askFor));
  // The page goes last, so that it is not there without its files.
  await askFor(location.pathname);
}

async function registerOrUpdate() {
  const registration = await navigator.serviceWorker.getRegistration(HOME);
  const active = registration?.scope === HOME ? registration.active : null;
  if (!registration || !active) {
    // Passing an embedded scorer on someone's page is no reason to store megabytes.
    if (window === top) await navigator.serviceWorker.register(WORKER);
  } else if (active.scriptURL === WORKER) {
    // Any other belongs to a site that shares our folder, and registering would replace it.
    if (await isStranded(registration).catch(() => false)) await dropCopy(registration);
    // Not for a worker on its way out: it would refill a dropped cache, or keep its successor waiting.
    else if (registration.active === active && !registration.waiting) active.postMessage("opened");
  }
}

/**
 * Left alone, a browser would serve the copy for ever once the site is gone, or its updates always fail.
 * @param {ServiceWorkerRegistration} registration
 */
async function isStranded(registration) {
  try {
    await registration.update();
  } catch {
    // With no network this throws in turn, and the copy stays.
    const { status } = await fetch(WORKER, { method: "HEAD", cache: "no-store" });
    // Some hosts answer every unknown path with a page of their own, and 200.
    return status === 404 || status === 410 || (status === 200 && isStale());
  }
  const update = registration.installing;
  if (!update) return false;
  await new Promise((resolve) => update.addEventListener("statechange", resolve));
  return update.state === "redundant" && isStale();
}

async function isStale() {
  const keptSince = (await caches.match(HOME, { ignoreVary: true }))?.headers.get("Date");
  return !keptSince || Date.now() - Date.parse(keptSince) > STALE_AFTER_MS;
}

/** @param {ServiceWorkerRegistration} registration */
async function dropCopy(registration) {
  await registration.unregister();
  await Promise.all((await copyNames(HOME)).map((name) => caches.delete(name)));
}
