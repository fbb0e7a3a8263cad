// The cache that the page and the service worker share, so that nothing is downloaded twice.

/** Named by the site's own folder: another copy on the same host has caches of its own. */
export const cacheName = (site, what) => `threedice:${new URL(site).pathname}:${what}`;

/** A packed file is stored unpacked, and so not under the address that it came from. */
export const unpackedKey = (address) => `${address}?unpacked`;
