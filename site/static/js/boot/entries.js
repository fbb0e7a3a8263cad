// The browser's history. A page has one entry, and an open dialog one more, so that Back closes it.
// An entry's state holds the `stay` at a page that it belongs to, and that page's `game`.
const NEVER = 1000; // ms; there may be no entry to go back to, as in a restored tab
const STAYS_KEPT = 50; // as many entries as a browser keeps
const left = new Map(); // each stay as it ended, which the entry under a dialog's may not know
let here = {};
let returning = null;
let away = false;

const isHere = () => history.state?.stay === here.stay;

function write(how, dialog) {
  const { stay, game, address } = here;
  try {
    history[how]({ stay, game, dialog }, "", address);
  } catch {
    // Safari allows only so many changes a minute; the game itself is saved.
  }
}

/** Of the page on show, though Back may already have moved on from it. */
export const thisStay = () => here;

/** The page of the current entry is about to be shown. */
export function takeEntry() {
  if (here.stay) left.set(here.stay, { ...here, scroll: scrollY });
  if (left.size > STAYS_KEPT) left.delete(left.keys().next().value);
  const { stay = Math.random(), game = "", dialog = "" } = history.state ?? {};
  here = { stay, game, address: location.href, scroll: 0, ...left.get(stay), dialog: "" };
  write("replaceState", dialog);
}

/** What Python has drawn: any of `address`, `game` and `dialog`. */
export function record(changes) {
  Object.assign(here, changes);
  if (returning || away || !isHere()) return;
  const { dialog } = history.state;
  write("replaceState", dialog && (here.dialog || dialog));
  if (dialog && !here.dialog) leaveDialogEntry();
  else if (here.dialog && !dialog) {
    history.scrollRestoration = "manual"; // or its closing would undo a scroll made meanwhile
    write("pushState", here.dialog);
  }
}

function leaveDialogEntry() {
  const timer = setTimeout(() => {
    if (isHere()) write("replaceState", "");
    returning.end();
    record();
  }, NEVER);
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

export function addEntry(address) {
  history.scrollRestoration = "manual"; // the browser would scroll before the page is back
  history.pushState(null, "", address);
}

/** Back and Forward lead to `another` page, or to the `same` one with or without its dialog. */
export function followEntries({ another, same }) {
  addEventListener("popstate", () => {
    const ours = returning;
    ours?.end();
    if (!isHere()) return another();
    if (!ours) same(history.state.dialog);
    record();
  });
  addEventListener("pagehide", () => {
    away = true; // going back for a dialog that closes now would undo the reader's own move
    history.scrollRestoration = "auto"; // for a reload
  });
  addEventListener("pageshow", ({ persisted }) => {
    away = false;
    if (persisted) record();
  });
}
