// Puts one page in another's place, so that Python starts once a visit. Whatever cannot be done
// that way is left to the browser.
import { showEarlyScreen } from "./early-screen.js";
import {
  enter,
  isPassing,
  listenToHistory,
  scrollPage,
  settled,
  shownPage,
  takeEntry,
} from "./entries.js";
import { adopt, frameOf, leadsTo, pageAt, site, stylesOf } from "./frames.js";
import { listenToHomeMenu, showHomeMenu } from "./home-menu.js";
import { takeUpdate } from "./offline.js";
import { surprise } from "./slips.js";

const root = document.documentElement;
const OF_ONE_PAGE = ["party", "watching", "dialog", "early", "unsaved"];
const hasPython = () => ["loading", "ready"].includes(root.dataset.app);
let latest = 0; // a change that is overtaken by another is dropped

export function listenToLinks(page) {
  page.goTo = (address, instead) => goTo(page, new URL(address, site), instead);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || !hasPython() || pageAt(link) === null) return;
    event.preventDefault();
    link.dataset.waiting = ""; // on a slow line
    goTo(page, new URL(link.href)).then(() => delete link.dataset.waiting);
  });
  listenToHistory({
    another: () => change(page, location, () => {}).catch(() => location.reload()),
    same(dialog) {
      latest++;
      if (!root.dataset.page) showHomeMenu(dialog === "menu");
      if (root.dataset.app === "ready") page.send(...(dialog ? ["Open", dialog] : ["Close"]));
    },
  });
  listenToHomeMenu();
  // They are relative to an address that is going to change.
  for (const icon of document.querySelectorAll("link[rel*=icon]"))
    icon.setAttribute("href", icon.href);
}

/** The likely next pages and this one, so that neither a tap nor Back waits for a download. */
export function fetchAhead(page) {
  const likely = "a[data-game], .top > a, [data-app=ready] a[data-daily]"; // that, after Python
  for (const link of hasPython() ? [...document.querySelectorAll(likely), location] : []) {
    const name = pageAt(link);
    partsOf(page, leadsTo(name) ? pageAt(new URL(leadsTo(name))) : name).catch(() => {});
  }
}

function goTo(page, url, instead) {
  const name = pageAt(url);
  if (name !== null && leadsTo(name)) return goTo(page, new URL(leadsTo(name)), instead);
  const load = () => location[instead || isPassing() ? "replace" : "assign"](url);
  return change(page, url, () => enter(url, instead)).catch(load);
}

async function partsOf(page, name) {
  const parts = await Promise.all([frameOf(name, page.language.code), stylesOf(name)]);
  return parts[0].code === page.language.code ? parts : partsOf(page, name);
}

async function change(page, url, onceFetched) {
  const mine = ++latest;
  const parts = hasPython() && (await partsOf(page, pageAt(url)).catch(() => null));
  await settled();
  if (mine !== latest) return;
  if (!(parts && hasPython())) throw new Error("not in place");
  onceFetched();
  show(page, ...parts);
}

function show(page, frame, styles) {
  page.leave?.();
  takeEntry();
  page.waiting.length = 0;
  document.body.replaceChildren(); // first, or the page that is going would be styled anew
  for (const name of OF_ONE_PAGE) delete root.dataset[name];
  root.dataset.page = frame.page;
  const sheet = document.querySelector("style");
  if (sheet.textContent !== styles) sheet.textContent = styles;
  document.body.innerHTML = frame.body + (page.arrive ? "" : frame.early);
  adopt(page, frame);
  showEarlyScreen(page);
  page.arrive?.();
  showHomeMenu();
  // A screen reader says the new page's heading, and the keyboard goes on from there.
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.scrollTop = shownPage().listScroll ?? 0;
  else Object.assign(document.querySelector("h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  scrollPage();
  surprise();
  fetchAhead(page);
  takeUpdate();
}
