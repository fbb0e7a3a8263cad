// The big files, fetched side by side with real progress, and left for the service worker.
import { gunzipped } from "../../../runtime/python.js";
import { showProgress } from "../boot/early-screen.js";
import { cacheName } from "../files.js";
import { _ } from "../text.js";

const arrived = [];

export class MissingFile extends Error {}

export const url = (name) => new URL(name, import.meta.url).href;
const CACHE = cacheName(url(".."), "files");

/** All that the start needs, in the shape that `startPython` takes. */
export function download(page) {
  const total = SIZES.wasm + SIZES.stdlib + SIZES.app;
  let received = 0;

  function progress(bytes) {
    received += bytes;
    page.progress = Math.floor((100 * received) / total);
    showProgress(page);
    page.expectMore(true);
  }

  const wasm = open("wasm", progress);
  return {
    wasm: wasm.then(compile),
    stdlib: zipOf("stdlib", progress),
    // Python can start without the app, so that arrives meanwhile and leaves the line to the wasm.
    app: wasm.then(({ whole }) => whole).then(() => zipOf("app", progress)),
  };
}

async function zipOf(what, progress) {
  const { stream, whole } = await open(what, progress);
  const [zip] = await Promise.all([gunzipped(stream).catch(() => null), whole]);
  if (!zip) throw damaged(FILES[what]);
  return zip;
}

async function compile({ stream, whole }) {
  const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
    await whole; // a broken download explains more than the compiler can
    throw new Error(
      _("this browser could not run its WebAssembly ({cause})", { cause: error.message }),
    );
  });
  return (await Promise.all([compiled, whole]))[0];
}

const damaged = (file) => new Error(_("the file {file} arrived damaged", { file }));

/** A file as it arrives, and a promise that all of it does. */
async function open(what, progress) {
  const file = FILES[what];
  const kept = await fromDevice(what);
  if (kept) {
    progress(SIZES[what]);
    return { stream: kept.body };
  }
  const response = await fetch(url(file)).catch(() => null);
  if (!response?.ok) throw new MissingFile(file);
  const [stream, copy] = response.body.tee();

  async function keep(reader) {
    const bytes = new Uint8Array(SIZES[what]);
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
      progress(part.value.length);
    }
    if (length !== bytes.length) throw new RangeError();
    arrived.push([file, bytes]);
  }

  const whole = keep(copy.getReader()).catch((cause) => {
    if (cause instanceof RangeError) throw damaged(file);
    throw new Error(_("the file {file} was cut off when the connection dropped", { file }));
  });
  return { stream, whole };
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
