// Keeps a copy of the site, so that it opens without a network. The build fills in two values.
const VERSION = "$version";
const FILES = $files;

// Sites in other folders of this host have caches of their own.
const FAMILY = self.registration.scope + " ";
const CACHE = FAMILY + VERSION;
const PATIENCE_MS = 3000;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The runtime never changes under one name. For the rest the network comes first, if it answers
// soon, so that a new release is played at once.
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/[/]$$/, "/index.html");
  const kept = await caches.match(path, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (request.url.startsWith(self.registration.scope + "runtime/")) return kept;

  const fresh = fetch(request).then((response) => (response.ok ? response : kept));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
