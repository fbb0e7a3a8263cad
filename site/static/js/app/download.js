// The big files: fetched side by side with real progress, unpacked as they come, and left for the
// service worker.
import { showProgress } from "../boot/early-screen.js";
import { cacheName, unpackedKey } from "../files.js";
import { store, stored } from "../stored.js";
import { _ } from "../text.js";
import { gathered, gunzipped, unpacked } from "../unpacking.js";

const arrived = [];

export class MissingFile extends Error {}

export const url = (name) => new URL(name, import.meta.url).href;
const CACHE = cacheName(url(".."), "files");
const keyOf = (what) => unpackedKey(url(FILES[what]));

/** All that the start needs, in the shape that `startPython` takes. */
export function download(page) {
  const total = SIZES.wasm + SIZES.stdlib + SIZES.app;
  let received = 0;
  let decoder;

  function progress(what, bytes) {
    if (what !== "decoder") received += bytes; // a return visit has no need of it
    page.progress = Math.floor((100 * received) / total);
    showProgress(page);
    page.expectMore(true);
  }

  /** The file unpacked as a `stream`, and promises that it is `received` and that it is `whole`. */
  async function open(what) {
    const kept = await fromDevice(what);
    if (kept) {
      progress(what, SIZES[what]);
      return { stream: kept.body };
    }
    if (what === "decoder") return receive(what, progress, gunzipped);
    decoder ??= open("decoder").then(allOf);
    const file = receive(what, progress, (stream) => unpacked(stream, () => decoder));
    return (await Promise.all([file, decoder]))[0];
  }

  const wasm = open("wasm");
  return {
    wasm: wasm.then(compile),
    stdlib: open("stdlib").then(allOf),
    // Python can start without the app, so that arrives meanwhile and leaves the line to the wasm.
    app: wasm.then(({ received }) => received).then(() => open("app").then(allOf)),
  };
}

async function receive(what, progress, unpack) {
  const file = FILES[what];
  // The browser's own cache would hand a damaged file to every Retry.
  const cache = stored(`damaged:${what}`, "sessionStorage") ? "reload" : "default";
  const response = await fetch(url(file), { cache }).catch(() => null);
  if (!response?.ok) throw new MissingFile(file);
  const [packed, counted] = response.body.tee();
  const counter = new WritableStream({ write: (bytes) => progress(what, bytes.length) });
  const received = counted.pipeTo(counter).catch(() => {
    throw new Error(_("the file {file} was cut off when the connection dropped", { file }));
  });
  const [stream, copy] = unpack(packed).tee();
  const whole = gathered(copy).then(
    (pieces) => arrived.push([what, pieces]),
    async () => {
      await received;
      store(`damaged:${what}`, true, "sessionStorage");
      throw new Error(_("the file {file} arrived damaged", { file }));
    },
  );
  return { stream, received, whole };
}

const allOf = ({ stream, whole }) => ifWhole(whole, new Response(stream).arrayBuffer());

function compile({ stream, whole }) {
  const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  const refused = ({ message: cause }) => {
    throw new Error(_("this browser could not run its WebAssembly ({cause})", { cause }));
  };
  return ifWhole(whole, WebAssembly.compileStreaming(response).catch(refused));
}

/** A broken download explains more than whatever was reading it can. */
async function ifWhole(whole, reading) {
  reading.catch(() => {});
  await whole;
  return reading;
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
      navigator.serviceWorker.controller && (await caches.match(keyOf(what), { cacheName: CACHE }))
    );
  } catch {
    return null;
  }
}

/** Whatever the host's caching rules, the service worker then has no need to ask again. */
export async function shareDownloads() {
  try {
    const cache = await caches.open(CACHE);
    for (const [what, pieces] of arrived.splice(0)) {
      if (!(await cache.match(keyOf(what))))
        await cache.put(keyOf(what), new Response(new Blob(pieces)));
    }
  } catch {
    arrived.length = 0; // no cache here; the page will say that it cannot work offline
  }
}
