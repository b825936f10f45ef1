// Keeps one whole release, so that the site opens without a network or in the middle of an upload.
// The build fills in two values.
const VERSION = "$version";
// Each file's SHA-256, by its address.
const FILES = $files;

const HOME = self.registration.scope;
// Sites in other folders of this host have caches of their own.
const FAMILY = HOME + " ";
const CACHE = FAMILY + VERSION;
const PAGE = "index.html";
// Hosts redirect from any of these to any other.
const PAGE_NAMES = ["", "index", PAGE];
const PATIENCE_MS = 3000;
// Tabs that could not load the host's release, and are about to come back for this one.
let fallingBack = 0;

function isPage(address) {
  return PAGE_NAMES.some((name) => address.split(/[?#]/)[0] === HOME + name);
}

/** Not by a hash, as hosts add lines of their own to a page. */
async function isWholePage(response) {
  return response.ok && (await response.clone().text()).includes("</html>");
}

async function isRight(name, response) {
  if (name === PAGE) {
    return (await isWholePage(response)) && (await response.clone().text()).includes(VERSION);
  }
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash))) === FILES[name];
}

/** From the nearest place that has it right. The browser's cache may hold half of a file, or the
 *  page that stood in for it before it was uploaded. */
async function obtain(name) {
  for (const source of [findKept, fetch, (address) => fetch(address, { cache: "reload" })]) {
    const response = await source(HOME + name);
    // A copy forgets that it was redirected. If it knew, it could not answer a navigation.
    if (response?.ok && (await isRight(name, response))) {
      return new Response(await response.blob(), { headers: response.headers });
    }
  }
  throw new Error(name + " is not on the host yet");
}

/** All or nothing: if this fails, the last worker stays, and the next visit tries again. */
async function keepRelease() {
  const names = [...Object.keys(FILES), PAGE];
  const responses = await Promise.all(names.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, at) => cache.put(HOME + name, responses[at])));
  await self.skipWaiting();
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

/** An older release's files are for the tabs that still play it. */
async function findKept(address) {
  for (const cacheName of [CACHE, ...(await otherCaches())]) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
}

/** Each tab holds a lock named after its release's cache. One that holds none may need any. */
async function dropUnusedReleases() {
  const names = await otherCaches();
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter((each) => isPage(each.url));
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  const locks = held.filter((lock) => lock.name.startsWith(FAMILY));
  if (tabs.length > (navigator.locks ? locks.length : 1)) return;
  if (self.registration.installing || self.registration.waiting) return;
  const unused = names.filter((name) => !locks.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** The host's page comes first, if it answers soon, so that a new release is played at once. */
async function openPage(request) {
  const kept = await caches.match(HOME + PAGE, { cacheName: CACHE, ignoreVary: true });
  if (kept && fallingBack > 0) {
    fallingBack--;
    return kept;
  }
  const fresh = fetch(request.url, { cache: "reload", redirect: "manual" });
  if (!kept) return fresh;
  const sound = fresh.then(async (response) =>
    response.type === "opaqueredirect" || (await isWholePage(response)) ? response : kept,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([sound.catch(() => kept), late]);
}

async function openFile(request) {
  const kept = await findKept(request.url);
  if (kept) return kept;
  const ours = ["release/", "runtime/"].some((folder) => request.url.startsWith(HOME + folder));
  if (!ours) return fetch(request);
  // A newer release may be in the middle of its upload. So the browser's cache is not to be
  // believed, and the tab, which has one of its own, is not to remember the answer.
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok) return Response.error();
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-store");
  return new Response(response.body, { headers });
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(dropUnusedReleases));
});
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  if (mode !== "navigate") event.respondWith(openFile(event.request));
  else if (isPage(url)) event.respondWith(openPage(event.request));
});
// These come from release.js, of this release or of any other.
self.addEventListener("message", (event) => {
  if (event.data.loaded) event.waitUntil(dropUnusedReleases());
  if (event.data.failed) {
    const hasAnother = event.data.failed !== VERSION;
    if (hasAnother) fallingBack++;
    event.ports[0].postMessage(hasAnother);
  }
});
