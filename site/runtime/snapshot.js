// A copy of Python's memory with the app imported, made on this device, for quicker later starts.
// It rests on a private part of Pyodide, so any doubt about it leads to a normal start.

import { url } from "../static/js/app/download.js";
import { cacheName } from "../static/js/files.js";
import { store, stored } from "../static/js/stored.js";
import { readSnapshot } from "./sparse.js";

const root = document.documentElement;
const CACHE = cacheName(url(".."), "snapshot");
const KEY = `${import.meta.url}?${encodeURIComponent(navigator.userAgent)}`; // this build, this browser
const STRIKES = 2;
// Pyodide guards against a crash on iOS. It knows an iPad by touch points, which workers lack.
const UNGUARDED = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;

let unlock = null;

function state() {
  const kept = stored("snapshot");
  return kept?.key === KEY ? kept : { key: KEY, strikes: 0 };
}

const note = (changes) => store("snapshot", { ...state(), ...changes });

/**
 * Put on record that this tab is about to make or load a snapshot, either of which may crash it.
 * It holds a lock meanwhile, so a try on record with the lock free is one that died.
 * Returns false if another tab is trying.
 */
async function beginTry() {
  unlock = await new Promise((answer, fail) => {
    const hold = (lock) => (lock ? new Promise((release) => answer(release)) : answer(null));
    navigator.locks.request(CACHE, { ifAvailable: true }, hold).catch(fail);
  });
  if (!unlock) return false;
  if (state().trying) await strike();
  addEventListener("pagehide", endTry); // leaving in mid-try is no crash
  return true;
}

function endTry() {
  if (unlock && state().trying) note({ trying: false });
  unlock?.();
  unlock = null;
}

async function strike() {
  note({ size: 0, trying: false, strikes: state().strikes + 1 });
  try {
    await caches.delete(CACHE);
  } catch {
    // Without its size on record it is never read again.
  }
}

export async function discardSnapshot() {
  await strike();
  endTry();
}

export async function takeSnapshot() {
  if (UNGUARDED || !state().size) return null;
  try {
    const alone = await beginTry();
    const { size } = state();
    if (size && (!alone || note({ trying: true }))) {
      const bytes = await (await caches.match(KEY, { cacheName: CACHE })).arrayBuffer();
      if (bytes.byteLength !== size) throw new RangeError();
      return readSnapshot(bytes);
    }
    endTry();
  } catch {
    await discardSnapshot(); // a strike too, or a browser that keeps none would make one every visit
  }
  return null;
}

export function snapshotWorked() {
  note({ strikes: 0 });
  endTry();
  root.dataset.snapshot = "ready";
}

/** Once the site is stored, so that the worker's files come from the device. */
export function keepSnapshot() {
  endTry();
  const observer = new MutationObserver(whenStored);
  observer.observe(root, { attributeFilter: ["data-offline"] });
  whenStored();

  function whenStored() {
    if (root.dataset.offline !== "ready") return;
    observer.disconnect();
    // eslint-disable-next-line compat/compat
    (window.requestIdleCallback ?? setTimeout)(async () => {
      const made = await makeIfWanted().catch(() => discardSnapshot());
      endTry();
      root.dataset.snapshot = made ? "ready" : "none";
    });
  }
}

async function makeIfWanted() {
  if (UNGUARDED || !(await beginTry())) return false;
  if (state().size || state().strikes >= STRIKES || !note({ trying: true })) return false;
  const worker = new Worker(url(FILES.worker), { type: "module" });
  const { data: snapshot } = await new Promise((done) => {
    worker.addEventListener("message", done);
    worker.addEventListener("error", done);
  });
  worker.terminate();
  // Stored from here, because WebKit can lose what a worker stores.
  const size = snapshot.byteLength;
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(KEY, new Response(snapshot));
  return note({ size });
}
