// The browser's history. A page has one entry. A dialog that a tap has asked for has one more, so
// that Back closes it. Nothing adds one without a tap: Back would skip it, and the page with it.
// An entry's state holds the `pageId` of the page that it belongs to, that page's `game`, the `dialog`
// that it shows, and whether it was `added` for that.
import { store, stored } from "../stored.js";

const BACK_TIMEOUT = 1000; // ms; there may be no entry to go back to, as in a restored tab
const PAGES_KEPT = 50; // as many entries as a browser keeps
// Only the current entry can be rewritten, so the others may be out of date. These never are.
let pages = [];
let here = {};
let asked = false;
let returning = null;
let away = false;

const isHere = () => history.state?.pageId === here.pageId;

function write(how, { dialog, added }) {
  const { pageId, game, address } = here;
  try {
    history[how]({ pageId, game, dialog, added }, "", address);
  } catch {
    // Safari allows only so many changes a minute; the game itself is saved.
  }
}

function keepPage() {
  pages = [here, ...pages.filter(({ pageId }) => pageId !== here.pageId)].slice(0, PAGES_KEPT);
  store("pages", pages, "sessionStorage");
}

/** Of the page on show, though Back may already have moved on from it. */
export const shownPage = () => here;

/** The page of the current entry is about to be shown. Only a reload forgets its dialog. */
export function takeEntry({ reloaded = false } = {}) {
  if (here.pageId) keepPage();
  const state = history.state ?? (reloaded ? lostState() : {});
  const { pageId = Math.random(), game = "" } = state;
  const known = pages.find((each) => each.pageId === pageId);
  here = { pageId, game, address: location.href, scroll: 0, ...known, dialog: "" };
  here.leftWith = reloaded ? null : (state.dialog ?? null);
  asked = false;
  write("replaceState", state);
}

/** Chrome reloads an entry's old address, with no state, if it is rewritten as the reload begins. */
function lostState() {
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return isReload && pages[0]?.underDialog?.address === location.href
    ? { pageId: pages[0].pageId }
    : {};
}

/** A tap has asked for the next dialog. */
export function expectDialog() {
  asked = true;
}

/** What is on show: any of `address`, `game` and `dialog`. */
export function record(changes) {
  Object.assign(here, changes);
  if (away) keepPage();
  if (returning || away || !isHere()) return;
  const { dialog } = here;
  const { added } = history.state;
  const adds = dialog && asked && !added;
  const closes = added && !dialog;
  write("replaceState", adds || closes ? history.state : { dialog, added });
  if (adds) {
    here.scroll = scrollY;
    here.underDialog = { address: here.address, scroll: scrollY };
    write("pushState", { dialog, added: true });
  }
  if (dialog) asked = false;
  if (closes) queueMicrotask(leaveDialogEntry); // by then a tap that was waiting may want it
}

function leaveDialogEntry() {
  if (returning || here.dialog || !isHere()) return;
  const timer = setTimeout(() => {
    if (isHere()) write("replaceState", {});
    returning.end();
    record();
  }, BACK_TIMEOUT);
  returning = {};
  returning.done = new Promise((resolve) => {
    returning.end = () => {
      clearTimeout(timer);
      returning = null;
      resolve();
    };
  });
  history.back();
}

/** Resolves once a closed dialog's entry has been left. */
export const settled = () => returning?.done;

/**
 * Whether a link takes the place of the current entry. Back leads again to a dialog that has
 * `data-place`, such as a list, but not to a menu that was only the way there.
 */
export const isPassing = () =>
  history.state?.added && !document.querySelector("dialog[open] > [data-place]");

export function enter(address, instead) {
  here.scroll = scrollY;
  here.listScroll = document.querySelector("dialog[open]")?.scrollTop;
  history[instead || isPassing() ? "replaceState" : "pushState"](null, "", address);
}

export function scrollPage(top = here.scroll) {
  here.scroll = top;
  scrollTo(0, top);
}

/** Within two frames of Back, the browser scrolls to where the page was when its dialog opened. */
function keepScroll() {
  const { pageId, scroll, underDialog } = here;
  const again = () => pageId === here.pageId && scrollPage(scroll);
  if (underDialog && scroll !== underDialog.scroll)
    requestAnimationFrame(() => requestAnimationFrame(again));
}

/** Back and Forward lead to `another` page, or to the `same` one with or without a dialog. */
export function listenToHistory({ another, same }) {
  const readPages = () => {
    pages = stored("pages", "sessionStorage") ?? pages;
  };
  readPages();
  takeEntry({ reloaded: true });
  addEventListener("scroll", () => {
    if (isHere() && !returning) here.scroll = scrollY;
  });
  addEventListener("popstate", () => {
    const ours = returning;
    ours?.end();
    if (!isHere()) return another();
    if (!history.state.added) keepScroll();
    if (!ours) {
      asked = false;
      const { dialog } = history.state;
      same(dialog === here.dialog ? "" : dialog); // or the press would seem to do nothing
    }
    record();
  });
  addEventListener("pagehide", () => {
    away = true; // going back for a dialog that closes now would undo the reader's own move
    keepPage();
  });
  addEventListener("pageshow", ({ persisted }) => {
    away = false;
    if (!persisted) return;
    readPages();
    record();
  });
}
