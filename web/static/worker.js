// The service worker. It keeps one release for use without a network.
// The server puts the constant "release" ahead of this file.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(".", worker.location.href).href;
const assets = site + release.folder;

// A cache is named after its release's folder, as offline.js knows too. The site's
// address in the name sets it apart from other caches of the origin.
const cacheName = "lockkey " + assets;
const ourCaches = "lockkey " + site + "assets/";

/** How many milliseconds a page may take before the stored one is shown. */
const patience = 4000;

/** Stores what the page has not stored already, so that the wasm is downloaded once. */
async function store() {
  const cache = await caches.open(cacheName);
  await Promise.all(release.files.map(async (name) => (await cache.match(assets + name, { ignoreVary: true })) ?? cache.add(assets + name)));
}

async function install() {
  await store();
  // An open page has all that it needs by now, so nothing has to wait for it to close.
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(ourCaches) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage({ lockkeyAssets: assets });
}

/**
 * Prefers the network, which has the puzzle prerendered and the newest release.
 * Either page names its own release's assets, so releases never mix.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function openPage(request) {
  // A static host may let an old page stay in the browser's cache after its assets are gone.
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (response && response.status < 500) return response;
  const shell = await caches.match(assets + "shell.html", { cacheName });
  // A copy, since a browser refuses a page that a host has redirected.
  return shell ? new Response(shell.body, shell) : fresh;
}

/** @type {(request: Request) => Promise<Response>} */
const openAsset = async (request) => (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data?.lockkeyAssets === assets && event.waitUntil(store()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (address === site || address === site + "index.html")) event.respondWith(openPage(request));
  else if (address.startsWith(assets)) event.respondWith(openAsset(request));
});
