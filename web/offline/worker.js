/**
 * The service worker: keeps a copy of the site, and answers from it. It never sees a reply.
 * scorer/site/offline.py puts this at the site's root, below a line that defines SITE.
 */

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Caches belong to the whole origin. No URL holds a space, so one site's prefix never begins another's. */
const CACHE_PREFIX = `tdb-scorer ${HOME} `;
const CACHE = CACHE_PREFIX + SITE.version;
/** In an outdated cache: the ids of the tabs that may still need it, as a JSON list. */
const TABS_NOTE = `${HOME}?tabs-v1`;
const HASHED_PATH = /^static\/[\w-]+-[0-9a-f]{12}\//;

const CORE = byUrl(SITE.core);
const ON_DEMAND = byUrl(SITE.onDemand);

worker.addEventListener("install", (event) => event.waitUntil(keepCore().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(retireOldCaches().then(() => worker.clients.claim())));
// A page has opened. Browsers and other scripts may have emptied the cache since the install.
worker.addEventListener("message", (event) => event.waitUntil(Promise.allSettled([deleteUnusedCaches(), keepCore()])));
worker.addEventListener("fetch", (event) => {
  const response = event.request.method === "GET" && respond(event);
  if (response) event.respondWith(response);
});

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response> | undefined} Nothing for what is not the site's: the browser then fetches it as usual.
 */
function respond(event) {
  const url = plainUrl(event.request.url);
  if (!url.startsWith(HOME)) return undefined;
  if (CORE.has(url)) return findCore(url).then((kept) => kept ?? fetch(event.request));
  if (isHashed(url)) return findIn(CACHE, url).then((kept) => kept ?? keep(event, url, findOrFetch(event, url)));
  if (!ON_DEMAND.has(url)) return undefined;
  // The network first: a kept page could name files that were never kept, and that the host has since dropped.
  return keep(event, url, fetch(event.request)).catch(async () => (await findIn(CACHE, url)) ?? Response.error());
}

/**
 * The browser keeps the machine code that it made on the first visit beside the HTTP cache's copy, not ours.
 * @param {string} url
 */
async function findCore(url) {
  if (url.endsWith(".wasm")) {
    const cached = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
    if (cached?.ok && cached.headers.get("Content-Type") === "application/wasm") return cached;
  }
  return findIn(CACHE, url);
}

/**
 * @param {FetchEvent} event
 * @param {string} url
 */
async function findOrFetch(event, url) {
  return (await findInAnyVersion(url)) ?? fetch(event.request);
}

/**
 * Passes a response on, and keeps it if it is one of this version's files. An earlier version's cache will go.
 * @param {FetchEvent} event
 * @param {string} url
 * @param {Promise<Response>} coming
 */
async function keep(event, url, coming) {
  const response = await coming;
  const digest = ON_DEMAND.get(url);
  if (digest) {
    const keeping = checked(response.clone(), digest).then(async (copy) => copy && (await caches.open(CACHE)).put(url, copy));
    event.waitUntil(keeping.catch(() => {}));
  }
  return response;
}

/** All or nothing: every file is in hand, and checked, before one is stored. */
async function keepCore() {
  const isNew = !(await caches.has(CACHE));
  const cache = await caches.open(CACHE);
  try {
    await cache.delete(TABS_NOTE); // there if the host went back to this version
    const kept = new Set((await cache.keys()).map((request) => request.url));
    const missing = [...CORE].filter(([url]) => !kept.has(url));
    const files = await Promise.all(missing.map(async ([url, digest]) => ({ url, response: await obtain(url, digest) })));
    // The page goes last, so that it is never there without its files.
    for (const { url, response } of files.sort((a, b) => Number(a.url === HOME) - Number(b.url === HOME))) {
      await cache.put(url, response);
    }
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
}

/**
 * From the cheapest place that has the right bytes: an earlier version, the HTTP cache, the host.
 * @param {string} url
 * @param {string} digest
 */
async function obtain(url, digest) {
  const response =
    (await checked(await findInAnyVersion(url), digest)) ??
    (await checked(await fetch(url, { cache: "force-cache" }), digest)) ??
    (await checked(await fetch(url, { cache: "reload" }), digest));
  if (!response) throw new Error(`No offline copy was made: ${url} is missing, or is not the file that was built.`);
  return response;
}

/**
 * @param {Response | undefined} response
 * @param {string} digest
 * @returns {Promise<Response | undefined>} A response fit to keep, if its body has that SHA-256, or is a page stamped with it.
 */
async function checked(response, digest) {
  if (!response?.ok) return undefined;
  const body = await response.clone().arrayBuffer();
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const found = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (found !== digest && !(isPage && new TextDecoder().decode(body).includes(`build-${digest}`))) return undefined;
  // A browser refuses to open a page that was redirected, but keeps compiled code only with a response of its own.
  return response.redirected ? new Response(body, { headers: response.headers }) : response;
}

/** Any tab that is open as this version takes over may be running an earlier one. */
async function retireOldCaches() {
  const tabs = await openTabs();
  for (const name of await oldCaches()) {
    if (await findIn(name, TABS_NOTE)) continue;
    // With no room for the note, the cache stays until the next update.
    await (await caches.open(name)).put(TABS_NOTE, new Response(JSON.stringify(tabs))).catch(() => {});
  }
}

async function deleteUnusedCaches() {
  const tabs = await openTabs();
  for (const name of await oldCaches()) {
    /** @type {string[] | undefined} A cache with no note may be a newer version's, still being filled. */
    const users = await (await findIn(name, TABS_NOTE))?.json();
    if (users?.every((id) => !tabs.includes(id))) await caches.delete(name);
  }
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => CORE.has(plainUrl(url)) || ON_DEMAND.has(plainUrl(url))).map(({ id }) => id);
}

async function oldCaches() {
  const names = await caches.keys().catch(() => []);
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {string} url */
async function findInAnyVersion(url) {
  for (const name of [CACHE, ...(await oldCaches())]) {
    const kept = await findIn(name, url);
    if (kept) return kept;
  }
  return undefined;
}

/**
 * Storage that fails counts as empty.
 * @param {string} cacheName
 * @param {string} url
 */
function findIn(cacheName, url) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** @param {string} url */
function isHashed(url) {
  return HASHED_PATH.test(url.slice(HOME.length));
}

/**
 * One name for a file, whatever its query. Hosts serve agency.html as "agency" too, and index.html as the folder.
 * @param {string} address
 */
function plainUrl(address) {
  const { origin, pathname } = new URL(address, HOME);
  const url = origin + pathname.replace(/\.html$/, "");
  return url === `${HOME}index` ? HOME : url;
}

/** @param {Record<string, string>} digests */
function byUrl(digests) {
  return new Map(Object.entries(digests).map(([path, digest]) => [plainUrl(path), digest]));
}
