// Puts one page in another's place, so that Python starts once a visit. Whatever cannot be done
// that way is left to the browser.
import { showEarlyScreen } from "./early-screen.js";
import { addEntry, followEntries, settled, takeEntry, thisStay } from "./entries.js";
import { adopt, frameOf, leadsTo, pageAt, site, stylesOf } from "./frames.js";
import { takeUpdate } from "./offline.js";
import { surprise } from "./slips.js";

const root = document.documentElement;
const OF_ONE_PAGE = ["party", "watching", "dialog", "early", "unsaved"];
const hasPython = () => ["loading", "ready"].includes(root.dataset.app);
let latest = 0; // a change that is overtaken by another is dropped

export function followLinks(page) {
  page.goTo = (address, instead) => follow(page, new URL(address, site), instead);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || !hasPython() || pageAt(link) === null) return;
    event.preventDefault();
    link.dataset.waiting = ""; // on a slow line
    follow(page, new URL(link.href)).then(() => delete link.dataset.waiting);
  });
  followEntries({
    another: () => change(page, location, () => {}).catch(() => location.reload()),
    same(dialog) {
      latest++;
      if (root.dataset.app === "ready") page.send(...(dialog ? ["Open", dialog] : ["Close"]));
    },
  });
  takeEntry();
  // They are relative to an address that is going to change.
  for (const icon of document.querySelectorAll("link[rel*=icon]"))
    icon.setAttribute("href", icon.href);
}

/** The games from the home page, and that from any other, so that a tap waits for no download. */
export function fetchAhead(page) {
  for (const link of hasPython() ? document.querySelectorAll("a[data-game], .top > a") : [])
    partsOf(page, pageAt(link)).catch(() => {});
}

function follow(page, url, instead) {
  const name = pageAt(url);
  if (name !== null && leadsTo(name)) return follow(page, new URL(leadsTo(name)), instead);
  // A result keeps its entry, as it will be up again when Back leads to it.
  if (document.querySelector("dialog[open] > :not([data-unasked])")) page.send("Close");
  const enter = () => (instead ? history.replaceState(null, "", url) : addEntry(url));
  return change(page, url, enter).catch(() => location[instead ? "replace" : "assign"](url));
}

async function partsOf(page, name) {
  const parts = await Promise.all([frameOf(name, page.language.code), stylesOf(name)]);
  return parts[0].code === page.language.code ? parts : partsOf(page, name);
}

async function change(page, url, enter) {
  const mine = ++latest;
  const parts = hasPython() && (await partsOf(page, pageAt(url)).catch(() => null));
  await settled();
  if (mine !== latest) return;
  if (!(parts && hasPython())) throw new Error("not in place");
  enter();
  show(page, ...parts);
}

function show(page, frame, styles) {
  // Or a result that was closed would come up again, and its new entry would cut off Forward.
  const closed = history.state?.dialog === "";
  page.leave?.();
  takeEntry();
  page.waiting.length = 0;
  for (const name of OF_ONE_PAGE) delete root.dataset[name];
  root.dataset.page = frame.page;
  const sheet = document.querySelector("style");
  if (sheet.textContent !== styles) sheet.textContent = styles;
  document.body.innerHTML = frame.body + (page.arrive ? "" : frame.early);
  adopt(page, frame);
  showEarlyScreen(page);
  page.arrive?.(closed);
  // A screen reader says the new page's heading, and the keyboard goes on from there.
  if (!document.querySelector("dialog[open]"))
    Object.assign(document.querySelector("h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  scrollTo(0, thisStay().scroll);
  surprise();
  fetchAhead(page);
  takeUpdate();
}
