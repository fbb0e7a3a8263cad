// The cache that the page and the service worker share, so that nothing is downloaded twice.

/** Named by the site's own folder: another copy on the same host has caches of its own. */
export const cacheName = (site, what) => `threedice:${new URL(site).pathname}:${what}`;
