// Caches one page that can play every game, and shows it when another page cannot be reached.
//
// The network always comes first, so no page is ever stale. This script's address names the
// release, so a new release installs a new copy, and it never touches a page that is open.

const CACHE = `slow-burn${location.search}`;
const OFFLINE_PAGE = "/offline";
/** The time-out for a network that is connected but does not answer. */
const PATIENCE_MS = 10_000;

/** Matches the addresses of the files that a page, a style sheet or a script loads. */
const NAMED_FILE = /["']((?:\/|\.\.?\/)[\w./[\]-]+\.(?:js|css|svg)(?:\?[\w=]+)?)["']/g;

async function keep(cache, url, kept = new Set()) {
  if (kept.has(url)) return;
  kept.add(url);
  const response = await fetch(url);
  // A proxy may lead to its own login page.
  if (!response.ok || response.redirected) throw new Error(`${url} answered ${response.status}.`);
  const text = await response.clone().text();
  const named = Array.from(text.matchAll(NAMED_FILE), ([, path]) => new URL(path, url).href);
  await Promise.all(
    named.filter((file) => !file.includes("/sw.js")).map((file) => keep(cache, file, kept)),
  );
  await cache.put(url, response);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith("slow-burn") && name !== CACHE) await caches.delete(name);
  }
}

async function fromNetworkOr(request, fallback) {
  const fetching = fetch(request);
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetching, timeUp]).catch(() => {});
  // A proxy answers for a server that is down. The arcade's own errors have a policy header.
  const byProxy = response?.status >= 502 && !response.headers.has("content-security-policy");
  if (response && !byProxy) return response;
  return await caches.match(fallback, { cacheName: CACHE, ignoreVary: true }) ??
    fetching;
}

addEventListener("install", (event) => {
  const page = new URL(OFFLINE_PAGE, location.href).href;
  event.waitUntil(caches.open(CACHE).then((cache) => keep(cache, page)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

addEventListener("fetch", (event) => {
  const { request, request: { method, mode, destination, url } } = event;
  if (method !== "GET" || new URL(url).pathname.startsWith("/api/")) return;
  if (mode === "navigate") event.respondWith(fromNetworkOr(request, OFFLINE_PAGE));
  else if (["script", "style"].includes(destination)) {
    event.respondWith(fromNetworkOr(request, url));
  }
});
