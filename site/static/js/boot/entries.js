// The browser's history. A page has one entry, and an open dialog one more, so that Back closes it.
// An entry's state holds the `stay` at a page that it belongs to, and that page's `game`.
const NEVER = 1000; // ms; there may be no entry to go back to, as in a restored tab
let here;
let address;
let returning = null;
let away = false;

const isHere = () => history.state?.stay === here.stay;

function write(how, state) {
  try {
    history[how](state, "", address);
  } catch {
    // Safari allows only so many changes a minute; the game itself is saved.
  }
}

/** The page on show is now the one of the current entry. Returns how far it was scrolled. */
export function takeEntry() {
  const { stay = Math.random(), game = "", dialog = "", scroll = 0 } = history.state ?? {};
  here = { stay, game, dialog: "" };
  address = location.href;
  write("replaceState", { ...here, dialog });
  return scroll;
}

/** What Python has drawn: any of `address`, `game` and `dialog`. */
export function record({ address: next = address, ...changes } = {}) {
  address = next;
  Object.assign(here, changes);
  if (returning || away || !isHere()) return;
  const { dialog } = history.state;
  write("replaceState", { ...here, dialog: dialog && (here.dialog || dialog) });
  if (here.dialog && !dialog) write("pushState", here);
  if (dialog && !here.dialog) leaveDialogEntry();
}

function leaveDialogEntry() {
  const timer = setTimeout(() => {
    if (isHere()) write("replaceState", { ...here, dialog: "" });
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

export function addEntry(next) {
  if (isHere()) write("replaceState", { ...history.state, scroll: scrollY });
  history.pushState(null, "", next);
}

/** Back and Forward lead to `another` page, or to the `same` one with or without its dialog. */
export function followEntries({ another, same }) {
  history.scrollRestoration = "manual"; // or closing a dialog would undo a scroll made meanwhile
  addEventListener("popstate", () => {
    const ours = returning;
    ours?.end();
    if (!isHere()) return another();
    if (!ours) same(history.state.dialog);
    record();
  });
  // Going back as the tab closes a dialog on its way out would undo the reader's own move.
  for (const type of ["pagehide", "pageshow"])
    addEventListener(type, ({ persisted }) => {
      away = type === "pagehide";
      if (persisted) record();
    });
}
