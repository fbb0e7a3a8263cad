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
    note({ size: 0 });
    return null;
  }
}

export function snapshotWorked() {
  removeEventListener("pagehide", snapshotWorked);
  note({ trying: false });
  if (root.dataset.app === "ready") root.dataset.snapshot = "ready";
}

export function discardSnapshot() {
  removeEventListener("pagehide", snapshotWorked);
  note({ size: 0, trying: false, strikes: state().strikes + 1 });
  return caches.delete(CACHE).catch(() => {});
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
  const finish = ({ data: size }) => {
    worker.terminate();
    note(size ? { size } : { strikes: state().strikes + 1 });
    root.dataset.snapshot = size ? "ready" : "none";
  };
  worker.addEventListener("message", finish);
  worker.addEventListener("error", finish);
  worker.postMessage({ cache: CACHE, key: KEY });
}
