// Runs first on every page, before anything is painted, and has to load in old browsers too.
import { showEarlyScreen } from "./boot/early-screen.js";
import { record, scrollPage, shownPage } from "./boot/entries.js";
import { leadsTo, receive } from "./boot/frames.js";
import { canFill } from "./boot/fullscreen.js";
import { listen } from "./boot/input.js";
import { fetchLanguage, listenToLanguage, showLanguage } from "./boot/language.js";
import {
  expectMore,
  fail,
  isAbandoned,
  notice,
  obstacle,
  reword,
  withdraw,
} from "./boot/notice.js";
import { keepOffline, serviceWorkers } from "./boot/offline.js";
import { fetchAhead, listenToLinks } from "./boot/pages.js";
import { surprise } from "./boot/slips.js";
import { stored } from "./stored.js";

const root = document.documentElement;
const waiting = [];

// What the rest of the page shares. `send` only collects messages until Python replaces it.
const page = {
  waiting,
  progress: 0,
  send: (...message) => waiting.push(message),
  receive,
  record,
  scrollPage,
  shownPage,
  notice,
  reword,
  withdraw,
  surprise,
  fail,
  isAbandoned,
  expectMore,
  keepOffline,
  fetchAhead: () => fetchAhead(page),
};
window.threeDice = page;

root.dataset.boot = "early";
root.dataset.theme = stored("preferences")?.theme ?? "system";
if (navigator.share) root.dataset.canShare = "";
if (canFill()) root.dataset.canFill = "";

// Script errors do not bubble, and this one may come before the page is parsed.
let lost = null;
addEventListener(
  "error",
  ({ target }) => {
    if (!target.matches?.("script[type=module]")) return;
    lost = target.src;
    if (root.dataset.boot === "done") fail.missing(lost);
  },
  true,
);

if (leadsTo(root.dataset.page)) {
  root.dataset.untranslated = ""; // and so never shown
  location.replace(leadsTo(root.dataset.page));
} else {
  fetchLanguage(page);
  document.addEventListener("readystatechange", begin, { once: true });
}

function begin() {
  showLanguage(page);
  listenToLanguage(page);
  listen(page);
  listenToLinks(page);
  showEarlyScreen(page);
  root.dataset.boot = "done";
  if (!root.dataset.app) addEventListener("load", keepOffline);
  else if (obstacle()) fail(obstacle(), { retry: false });
  else if (lost) fail.missing(lost);
  else {
    page.drawn = firstFrame();
    expectMore(true);
    if (root.dataset.page) return; // a table leaves the line and the processor to Python
    page.drawn.then(page.fetchAhead);
    if (serviceWorkers()?.controller) keepOffline();
  }
}

/** Resolves once the page has been drawn, which is when a second frame begins. */
function firstFrame() {
  return new Promise((drawn) => {
    requestAnimationFrame(() => requestAnimationFrame(drawn));
    setTimeout(drawn, document.hidden ? 0 : 500); // a page that is out of sight has no frames
  });
}
