// Starts Python, once a visit. PyScript imports this module too, as its interpreter.
import { startPython } from "../../runtime/python.js";
import {
  discardSnapshot,
  keepSnapshot,
  snapshotWorked,
  takeSnapshot,
} from "../../runtime/snapshot.js";
import { connect } from "./app/bridge.js";
import { catalogueOf, download, MissingFile, shareDownloads, url } from "./app/download.js";
import { longTexts } from "./app/long-texts.js";
import { _ } from "./text.js";

export { version } from "pyodide";
export const loadPyodide = () => python;

const root = document.documentElement;
const page = window.threeDice;
let python;
let fromSnapshot = false;

if (!page)
  root.dataset.app = "failed"; // the boot script is missing; the page's styles say so
else if (root.dataset.app === "loading") start().catch(giveUp);

async function start() {
  let catalogue;
  page.storage = longTexts;
  page.connect = (handle) => {
    try {
      connect(page, handle, catalogue);
    } catch (error) {
      giveUp(error);
      return;
    }
    root.dataset.app = "ready";
    if (fromSnapshot) snapshotWorked();
    else keepSnapshot();
    page.fetchAhead();
    shareDownloads().then(page.keepOffline);
  };
  // The reader may choose another language, or another page, while Python starts.
  page.learn = async (language) => {
    const words = await catalogueOf(language);
    return () => {
      catalogue = words;
      page.speak?.(words);
    };
  };
  const main = document.querySelector("script[type=py]");
  main.src = url(FILES.main);
  main.setAttribute("config", JSON.stringify({ interpreter: import.meta.url }));
  addEventListener("unhandledrejection", (event) =>
    page.isAbandoned() ? event.preventDefault() : giveUp(event.reason),
  );
  document.addEventListener("py:done", () => giveUp(new Error(_("the Python script did not run"))));

  await page.drawn; // fetching the runtime would hold the table up
  const snapshot = takeSnapshot();
  const downloads = download(page);
  const words = catalogueOf(page.language).then((text) => {
    catalogue ??= text;
  });
  const files = { ...downloads, emscripten: importFile(FILES.emscripten) };
  python = Promise.all([load(files, snapshot), words]).then(([loaded]) => loaded);
  const script = fetch(url(FILES.main)).then(
    (response) => response.ok || Promise.reject(new MissingFile(FILES.main)),
  );
  const arrived = Promise.all([...Object.values(files), words, script, importFile(FILES.pyscript)]);
  await Promise.all([python, arrived.then(() => page.expectMore(false))]);
}

async function load(files, taking) {
  const [snapshot] = await Promise.all([taking, files.emscripten]);
  if (snapshot) {
    try {
      const restored = await startPython(files, { _loadSnapshot: snapshot.header }, snapshot.fill);
      fromSnapshot = true;
      root.dataset.start = "snapshot";
      return restored;
    } catch {
      await Promise.all(Object.values(files)); // a file that is missing is not the snapshot's fault
      discardSnapshot();
    }
  }
  return startPython(files);
}

function importFile(name) {
  return import(url(name)).catch((error) => {
    throw error instanceof TypeError ? new MissingFile(name) : error;
  });
}

function giveUp(error) {
  if (root.dataset.app !== "loading" || page.isAbandoned()) return;
  if (error instanceof MissingFile) {
    page.fail.missing(error.message);
  } else if (fromSnapshot) {
    fromSnapshot = false;
    discardSnapshot().then(() => location.reload());
  } else {
    const lines = String(error?.message ?? error)
      .trim()
      .split("\n");
    page.fail.because(lines.pop());
  }
}
