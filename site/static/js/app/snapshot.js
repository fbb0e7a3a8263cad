// A copy of Python's memory with the app imported, made on this device, for quicker later starts.
// It rests on a private part of Pyodide, so any doubt about it leads to a normal start.
import { cacheName } from "../files.js";
import { withZeros } from "../sparse.js";
import { store, stored } from "../stored.js";
import { url } from "./download.js";

const root = document.documentElement;
const CACHE = cacheName(url(".."), "snapshot");
const KEY = `${import.meta.url}?${encodeURIComponent(navigator.userAgent)}`; // this build, this browser
const STRIKES = 2;

function state() {
  const kept = stored("snapshot");
  return kept?.key === KEY ? kept : { key: KEY, strikes: 0 };
}

const note = (changes) => store("snapshot", { ...state(), ...changes });

export async function takeSnapshot() {
  try {
    const { size, trying } = state();
    if (trying) await discardSnapshot(); // the last try never finished: the tab crashed
    if (trying || !size) return null;
    const bytes = await (await caches.match(KEY, { cacheName: CACHE })).arrayBuffer();
    if (bytes.byteLength !== size) throw new RangeError();
    addEventListener("pagehide", snapshotWorked); // leaving in mid-start is no crash
    return note({ trying: true }) ? withZeros(bytes) : null;
  } catch {
    discardSnapshot(); // a strike too, or a browser that keeps none would make one on every visit
    return null;
  }
}

export function snapshotWorked() {
  removeEventListener("pagehide", snapshotWorked);
  note({ trying: false });
  if (root.dataset.app === "ready") root.dataset.snapshot = "ready";
}

export async function discardSnapshot() {
  removeEventListener("pagehide", snapshotWorked);
  note({ size: 0, trying: false, strikes: state().strikes + 1 });
  try {
    await caches.delete(CACHE);
  } catch {
    // Without its size on record it is never read again.
  }
}

/** Once the site is stored, so that the worker's files come from the device. */
export function keepSnapshot() {
  const observer = new MutationObserver(() => {
    if (root.dataset.offline !== "ready") return;
    observer.disconnect();
    if (state().size || state().strikes >= STRIKES || !note({})) root.dataset.snapshot = "none";
    else (window.requestIdleCallback ?? setTimeout)(make);
  });
  observer.observe(root, { attributeFilter: ["data-offline"] });
}

function make() {
  const worker = new Worker(url(FILES.worker), { type: "module" });
  // Stored from here, because WebKit can lose what a worker stores.
  const finish = async ({ data: snapshot }) => {
    worker.terminate();
    try {
      const size = snapshot.byteLength;
      await caches.delete(CACHE);
      await (await caches.open(CACHE)).put(KEY, new Response(snapshot));
      note({ size });
      root.dataset.snapshot = "ready";
    } catch {
      discardSnapshot();
      root.dataset.snapshot = "none";
    }
  };
  worker.addEventListener("message", finish);
  worker.addEventListener("error", finish);
}
