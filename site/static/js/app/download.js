// The big files, fetched side by side with real progress, and left for the service worker.
import { cacheName } from "../files.js";
import { _ } from "../text.js";

const arrived = [];

export class MissingFile extends Error {}

export const url = (name) => new URL(name, import.meta.url).href;
const CACHE = cacheName(url(".."), "files");

export function download(page) {
  const bar = document.getElementById("progress");
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let received = 0;

  function progress(bytes) {
    received += bytes;
    const percent = Math.floor((100 * received) / total);
    if (percent !== bar.value) bar.value = percent;
    page.expectMore(true);
  }

  async function open(what) {
    const kept = await fromDevice(what);
    if (kept) {
      progress(SIZES[what]);
      return what === "wasm"
        ? { stream: kept.body }
        : { whole: kept.arrayBuffer().then((all) => new Uint8Array(all)) };
    }
    const response = await fetch(url(FILES[what])).catch(() => null);
    if (!response?.ok) throw new MissingFile(FILES[what]);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(SIZES[what]);
    let length = 0;
    let finish;
    const whole = new Promise((resolve, reject) => {
      finish = { resolve, reject };
    });
    const stream = new ReadableStream({
      async start(controller) {
        try {
          for (let part = await reader.read(); !part.done; part = await reader.read()) {
            bytes.set(part.value, length);
            length += part.value.length;
            if (what === "wasm") controller.enqueue(part.value);
            progress(part.value.length);
          }
          if (length !== bytes.length) throw new RangeError();
          controller.close();
          arrived.push([FILES[what], bytes]);
          finish.resolve(bytes);
        } catch (cause) {
          const file = FILES[what];
          const error = new Error(
            cause instanceof RangeError
              ? _("the file {file} arrived damaged", { file })
              : _("the file {file} was cut off when the connection dropped", { file }),
          );
          finish.reject(error);
          controller.error(error);
        }
      },
    });
    return { stream, whole };
  }

  async function compile() {
    const { stream, whole } = await open("wasm");
    const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
      await whole; // a broken download explains more than the compiler can
      throw new Error(
        _("this browser could not run its WebAssembly ({cause})", { cause: error.message }),
      );
    });
    return (await Promise.all([compiled, whole]))[0];
  }

  const bytesOf = async (what) => (await open(what)).whole;
  return { wasm: compile(), stdlib: bytesOf("stdlib"), app: bytesOf("app") };
}

/** Python's words in a language. English has none to fetch. */
export async function catalogueOf({ catalogue }) {
  if (!catalogue) return "";
  try {
    return JSON.stringify(await (await fetch(url(catalogue))).json());
  } catch {
    throw new MissingFile(catalogue);
  }
}

/** Straight from the cache, which spares a return visit the trip through the service worker. */
async function fromDevice(what) {
  try {
    return (
      navigator.serviceWorker.controller &&
      (await caches.match(url(FILES[what]), { cacheName: CACHE }))
    );
  } catch {
    return null;
  }
}

/** Whatever the host's caching rules, the service worker then has no need to ask again. */
export async function shareDownloads() {
  try {
    const cache = await caches.open(CACHE);
    for (const [name, bytes] of arrived.splice(0)) {
      if (!(await cache.match(url(name)))) await cache.put(url(name), new Response(bytes));
    }
  } catch {
    arrived.length = 0; // no cache here; the page will say that it cannot work offline
  }
}
