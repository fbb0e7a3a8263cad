// The browser's history. A page has one entry. A dialog that a tap has asked for has one more, so
// that Back closes it. Nothing adds one without a tap: Back would skip it, and the page with it.
// An entry's state holds the `stay` at a page that it belongs to, that page's `game`, the `dialog`
// that it shows, and whether it was `added` for that.
import { store, stored } from "../stored.js";

const BACK_TIMEOUT = 1000; // ms; there may be no entry to go back to, as in a restored tab
const STAYS_KEPT = 50; // as many entries as a browser keeps
// Only the current entry can be rewritten, so the others may be out of date. These never are.
let stays = [];
let here = {};
let asked = false;
let returning = null;
let away = false;

const isHere = () => history.state?.stay === here.stay;

function write(how, { dialog, added }) {
  const { stay, game, address } = here;
  try {
    history[how]({ stay, game, dialog, added }, "", address);
  } catch {
    // Safari allows only so many changes a minute; the game itself is saved.
  }
}

function keepStay() {
  stays = [here, ...stays.filter(({ stay }) => stay !== here.stay)].slice(0, STAYS_KEPT);
  store("stays", stays, "sessionStorage");
}

/** Of the page on show, though Back may already have moved on from it. */
export const thisStay = () => here;

/** The page of the current entry is about to be shown. Only a reload forgets its dialog. */
export function takeEntry({ reloaded = false } = {}) {
  if (here.stay) keepStay();
  const state = history.state ?? (reloaded ? lostState() : {});
  const { stay = Math.random(), game = "" } = state;
  const known = stays.find((each) => each.stay === stay);
  here = { stay, game, address: location.href, scroll: 0, ...known, dialog: "" };
  here.leftWith = reloaded ? null : (state.dialog ?? null);
  asked = false;
  write("replaceState", state);
}

/** Chrome reloads an entry's old address, with no state, if it is rewritten as the reload begins. */
function lostState() {
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return isReload && stays[0]?.underDialog?.address === location.href
    ? { stay: stays[0].stay }
    : {};
}

/** A tap has asked for the next dialog. */
export function expectDialog() {
  asked = true;
}

/** What is on show: any of `address`, `game` and `dialog`. */
export function record(changes) {
  Object.assign(here, changes);
  if (away) keepStay();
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
  const { stay, scroll, underDialog } = here;
  const again = () => stay === here.stay && scrollPage(scroll);
  if (underDialog && scroll !== underDialog.scroll)
    requestAnimationFrame(() => requestAnimationFrame(again));
}

/** Back and Forward lead to `another` page, or to the `same` one with or without a dialog. */
export function followEntries({ another, same }) {
  const readStays = () => {
    stays = stored("stays", "sessionStorage") ?? stays;
  };
  readStays();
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
    keepStay();
  });
  addEventListener("pageshow", ({ persisted }) => {
    away = false;
    if (!persisted) return;
    readStays();
    record();
  });
}
