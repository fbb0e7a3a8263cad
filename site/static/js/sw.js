// The service worker. A build is stored whole and checked before any of it is served.
// The build fills in BUILD, SITE (each file's path, and its SHA-256 as stored) and PACKED.
import { cacheName, unpackedKey } from "./files.js";
import { gathered, gunzipped, unpacked } from "./unpacking.js";

const HOME = registration.scope;
const CACHE = cacheName(HOME, "files");
const LEDGER = `${HOME}?builds`;

// An asset's name holds its hash. A page's name does not, so each build's copy has a key of its own.
const isAsset = (path) => path.startsWith("assets/");
// Stored last: a game needs only its own language.
const isTranslation = (path) => /^(assets\/language-|manifest\.)/.test(path);
const isPacked = (path) => Object.values(PACKED).includes(path);
const addressOf = (path) => HOME + path + (isAsset(path) ? "" : `?${SITE[path].slice(0, 16)}`);
const keyOf = (path) => (isPacked(path) ? unpackedKey(addressOf(path)) : addressOf(path));

addEventListener("install", (event) => event.waitUntil(fill(true).then(() => skipWaiting())));
addEventListener("activate", (event) =>
  event.waitUntil(
    tidy()
      .then(() => clients.claim())
      .then(() => report(true)),
  ),
);
addEventListener("message", (event) => {
  if (event.data === "take over") return skipWaiting();
  event.waitUntil(
    fill(false).then(
      () => report(true),
      () => report(false),
    ),
  );
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(HOME)) return;
  const path = (url.origin + url.pathname).slice(HOME.length);
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (Object.hasOwn(SITE, `${path}/index.html`)) {
    event.respondWith(Response.redirect(`${HOME}${path}/${url.search}`));
  } else if (Object.hasOwn(SITE, file) || isAsset(file)) {
    const stored = caches.match(addressOf(file), { cacheName: CACHE }).catch(() => null);
    event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  }
});

/** Store every file that is not stored yet. `strict` also checks those that a page left here. */
async function fill(strict) {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const decoder = () => cache.match(keyOf(PACKED.decoder)).then((wasm) => wasm.arrayBuffer());
  const asStored = async (path, response) => {
    if (!isPacked(path)) return response.blob();
    const { body } = response;
    return new Blob(
      await gathered(path === PACKED.decoder ? gunzipped(body) : unpacked(body, decoder)),
    );
  };
  const store = async (path) => {
    const key = keyOf(path);
    if (stored.has(key) && (!strict || (await intact(path, await cache.match(key))))) return;
    // An asset may come from the HTTP cache however old it is; a page may not.
    for (const mode of isAsset(path) ? ["force-cache", "reload"] : ["reload"]) {
      const response = await fetch(addressOf(path), { cache: mode });
      const body = await asStored(path, response).catch(() => null);
      if (response.ok && body && (await intact(path, body)))
        return cache.put(key, new Response(body));
    }
    throw new Error(`${path} is missing, or is from another build`);
  };
  await store(PACKED.decoder);
  // Translations last: the page has fetched its reader's, and the rest must not hold a game up.
  const paths = Object.keys(SITE).filter((path) => path !== PACKED.decoder);
  await Promise.all(paths.filter((path) => !isTranslation(path)).map(store));
  await Promise.all(paths.filter(isTranslation).map(store));
}

async function intact(path, body) {
  // Some hosts rewrite pages, so a page is known by the build that it names.
  if (path.endsWith(".html")) return (await body.text()).includes(BUILD);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === SITE[path];
}

/** Keep this build and the one before it, which an open tab may still be running. */
async function tidy() {
  const cache = await caches.open(CACHE);
  const before = (await (await cache.match(LEDGER))?.json()) ?? [];
  const now = Object.keys(SITE).map(keyOf);
  const keep = new Set([...now, ...before]);
  for (const request of await cache.keys()) if (!keep.has(request.url)) await cache.delete(request);
  await cache.put(LEDGER, new Response(JSON.stringify(now)));
}

async function report(complete) {
  for (const client of await clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(HOME))
      client.postMessage({ threeDice: true, complete, build: BUILD });
  }
}
