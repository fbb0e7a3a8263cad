// A page arrives in English, and a script of its own holds it in each language.
// `page.language` is what that script handed over: see builder/languages.py.
import { PREFIX, store, stored } from "../stored.js";
import { _ } from "../text.js";
import { notice, withdraw } from "./notice.js";

const root = document.documentElement;
const SCRIPTS = JSON.parse(root.dataset.translations);
const AROUND_THE_GAME = ".top, .foot, #notice > button"; // Python draws the rest
const arrived = {};
const address = (code) => `${root.dataset.site}assets/${SCRIPTS[code]}`;
let wanted;

/** The reader's own choice, or else the first of the browser's languages that the site has. */
function preferred() {
  const codes = Object.keys(SCRIPTS);
  const base = (tag) => tag.split("-")[0];
  const nearest = (tag) =>
    codes.find((code) => code.toLowerCase() === tag) ??
    codes.find((code) => base(code) === base(tag));
  const asked = [stored("language"), ...navigator.languages, navigator.language];
  return asked.map((tag) => nearest(String(tag).toLowerCase())).find(Boolean) ?? "en";
}

/** While the head is being read. The page waits for this script, as it does for the first. */
export function fetchLanguage(page) {
  page.translated = (language) => {
    arrived[language.code] = language;
  };
  page.language = { code: "en" };
  wanted = preferred();
  if (wanted === "en") return;
  root.dataset.untranslated = "";
  page.language.title = document.title;
  document.title = "Three Dice";
  if (!root.dataset.leadsTo) document.write(`<script src="${address(wanted)}"></script>`);
}

/** Once the page has been read, and before any of it is shown. */
export function showLanguage(page) {
  if (wanted === "en" || root.dataset.leadsTo) return;
  if (arrived[wanted]) {
    document.body.innerHTML = arrived[wanted].body;
    adopt(page, arrived[wanted]);
  } else {
    document.title = page.language.title;
    missing(page);
  }
  delete root.dataset.untranslated;
}

/**
 * `redrawn` is told when a page without Python has a new body. A page that is loading Python cannot
 * change, so this returns the function with which it catches up.
 */
export function followLanguage(page, redrawn) {
  const follow = () => change(page, preferred(), redrawn);
  document.addEventListener("change", async ({ target }) => {
    if (target.id !== "language") return;
    const code = target.value;
    if (!(await change(page, code, redrawn)) || store("language", code)) return;
    tell(_("This browser cannot save your language, so the next page will forget it."));
  });
  addEventListener("storage", ({ key }) => key === `${PREFIX}language` && follow());
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  return () => preferred() !== wanted && follow();
}

/** In place, so that a game goes on even where nothing can be saved. Returns whether it is done. */
async function change(page, code, redrawn) {
  if (root.dataset.app && root.dataset.app !== "ready") return false;
  wanted = code;
  if (code === page.language.code) return true;
  let speak;
  try {
    if (!arrived[code]) await run(address(code));
    speak = await page.learn?.(arrived[code]);
  } catch {
    // Said below.
  }
  if (wanted !== code) return false;
  if (!arrived[code] || (page.learn && !speak)) return missing(page);
  withdraw("language");
  adopt(page, arrived[code]);
  const { content } = Object.assign(document.createElement("template"), {
    innerHTML: arrived[code].body,
  });
  if (speak) {
    const fresh = content.querySelectorAll(AROUND_THE_GAME);
    for (const [place, part] of document.querySelectorAll(AROUND_THE_GAME).entries())
      part.replaceChildren(...fresh[place].childNodes);
    speak();
  } else {
    const focused = document.activeElement.id;
    document.body.replaceChildren(content);
    document.getElementById(focused)?.focus();
    redrawn();
  }
  return true;
}

function run(src) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { onload, onerror, src })),
  );
}

function adopt(page, language) {
  page.language = language;
  root.lang = language.code;
  document.title = language.title;
  document.querySelector("meta[name=description]").content = language.description;
  document.querySelector("link[rel=manifest]").href = root.dataset.site + language.manifest;
}

function missing(page) {
  const menu = document.getElementById("language");
  if (menu) menu.value = page.language.code;
  tell(_("That language could not be fetched. Try again with a connection."));
  return false;
}

function tell(text) {
  document.querySelector("dialog[open]")?.close(); // it would cover the notice
  notice(text, { topic: "language" });
}
