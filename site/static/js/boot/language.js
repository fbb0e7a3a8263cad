// A page arrives in English, and its frame in the reader's language takes its place.
// `page.language` is the frame on show.
import { PREFIX, store, stored } from "../stored.js";
import { _ } from "../text.js";
import { showEarlyScreen } from "./early-screen.js";
import { adopt, arrived, frameOf, languages, scriptOf } from "./frames.js";
import { showHomeMenu } from "./home-menu.js";
import { notice, withdraw } from "./notice.js";

const root = document.documentElement;
const WHOLE = ".top, main, body > .foot, #early-tables, #notice > button";
const AROUND_PYTHON = ".top, .foot, .home > :not(#table, .toast), .guide, #notice > button";
const MENUS = "#language, #home-language";
let wanted;

/** The reader's own choice, or else the first of the browser's languages that the site has. */
function preferred() {
  const base = (tag) => tag.split("-")[0];
  const nearest = (tag) =>
    languages.find((code) => code.toLowerCase() === tag) ??
    languages.find((code) => base(code) === base(tag));
  const asked = [stored("language"), ...navigator.languages, navigator.language];
  return asked.map((tag) => nearest(String(tag).toLowerCase())).find(Boolean) ?? "en";
}

/** While the head is being read. The page waits for this script, as it does for the first. */
export function fetchLanguage(page) {
  page.language = { code: "en" };
  wanted = preferred();
  if (wanted === "en") return;
  root.dataset.untranslated = "";
  page.language.title = document.title;
  document.title = "Three Dice";
  document.write(`<script src="${scriptOf(root.dataset.page, wanted)}"></script>`);
}

/** Once the page has been read, and before any of it is shown. */
export function showLanguage(page) {
  if (wanted === "en") return;
  const frame = arrived(root.dataset.page, wanted);
  if (frame) {
    document.body.innerHTML = frame.body + frame.early;
    adopt(page, frame);
  } else {
    document.title = page.language.title;
    missing(page);
  }
  delete root.dataset.untranslated;
}

export function listenToLanguage(page) {
  const catchUp = () => preferred() !== wanted && change(page, preferred());
  document.addEventListener("change", async ({ target }) => {
    if (!target.matches(MENUS)) return;
    const code = target.value;
    if (!(await change(page, code)) || store("language", code)) return;
    tell(_("This browser cannot save your language, so your next visit will forget it."));
  });
  addEventListener("storage", ({ key }) => key === `${PREFIX}language` && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  page.readLanguage = catchUp;
}

/** In place, so that a game goes on even where nothing can be saved. Returns whether it is done. */
async function change(page, code) {
  wanted = code;
  if (code === page.language.code) return true;
  let frame;
  let speak;
  try {
    frame = await frameOf(root.dataset.page, code);
    if (page.learn) speak = await page.learn(frame);
  } catch {
    return wanted === code && missing(page);
  }
  if (wanted !== code) return false;
  if (frame.page !== root.dataset.page) return change(page, code);
  withdraw("language");
  adopt(page, frame);
  const focused = document.activeElement.id;
  const parts = root.dataset.app === "ready" ? AROUND_PYTHON : WHOLE;
  const { body } = new DOMParser().parseFromString(frame.body + frame.early, "text/html");
  const caption = parts === AROUND_PYTHON && document.getElementById("caption");
  if (caption) body.querySelector("#caption").replaceWith(caption);
  const fresh = body.querySelectorAll(parts);
  for (const [place, part] of document.querySelectorAll(parts).entries())
    part.replaceChildren(...fresh[place].childNodes);
  showEarlyScreen(page);
  showHomeMenu(); // it may have been drawn anew, and closed
  speak?.();
  page.fetchAhead();
  if (document.activeElement === document.body) document.getElementById(focused)?.focus();
  return true;
}

function missing(page) {
  for (const menu of document.querySelectorAll(MENUS)) menu.value = page.language.code;
  tell(_("That language could not be fetched. Try again with a connection."));
  return false;
}

function tell(text) {
  document.querySelector("dialog[open]")?.close(); // it would cover the notice
  notice(text, { topic: "language" });
}
