// A page's frame is what the build drew of it in one language: see builder/languages.py.
// The build fills in PAGES: each page's files, by its name, which is its folder.

const root = document.documentElement;
const pages = PAGES;
const frames = {};
const asked = {};

/** Worked out once, as the address changes with the page. */
export const site = new URL(root.dataset.site, location.href).href;
export const languages = Object.keys(pages[""].scripts);
export const scriptOf = (name, code) => `${site}assets/${pages[name].scripts[code]}`;

/** The address that is opened in this page's place, if any. */
export const leadsTo = (name) => pages[name].leadsTo && site + pages[name].leadsTo;

/** Its name, or null if it is not one of ours. */
export function pageAt({ origin, pathname }) {
  const path = origin + pathname;
  const name = path.slice(site.length).replace(/\/?(index\.html)?$/, "");
  return path.startsWith(site) && name in pages ? name : null;
}

export function receive(frame) {
  frames[scriptOf(frame.page, frame.code)] = frame;
}

export const arrived = (name, code) => frames[scriptOf(name, code)];

export function frameOf(name, code) {
  return once(scriptOf(name, code), async (src) => {
    if (!frames[src]) await run(src);
    if (!frames[src]) throw new Error(src);
    return frames[src];
  });
}

export function stylesOf(name) {
  return once(`${site}assets/${pages[name].styles}`, async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(address);
    return response.text();
  });
}

/** What has failed is tried again. */
function once(address, load) {
  asked[address] ??= load(address).catch((error) => {
    delete asked[address];
    throw error;
  });
  return asked[address];
}

function run(src) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { onload, onerror, src })),
  );
}

/** All of a frame but its body. */
export function adopt(page, frame) {
  page.language = frame;
  root.lang = frame.code;
  document.title = frame.title;
  document.querySelector("meta[name=description]").content = frame.description;
  document.querySelector("link[rel=manifest]").href = site + frame.manifest;
}
