// What a page shows until Python draws it. Python has drawn all of it beforehand, on this device or
// in the build, and has said for which addresses.
import { store, stored } from "../stored.js";
import { today } from "../today.js";

const root = document.documentElement;
const KEPT = 3;

function drawings(page) {
  const kept = stored(`drawn:${page}`);
  const fits = kept?.build === root.dataset.build && kept.language === root.lang;
  return fits && Array.isArray(kept.drawings) ? kept.drawings : [];
}

/**
 * A drawing has `regions`, the `query` that it is for, and perhaps `party` or its only `day`.
 * It is also for the bare address, unless it is `onlyByLink`.
 */
export function keepDrawings(page, latest) {
  const others = drawings(page).filter((each) => each?.query !== latest[0].query);
  store(`drawn:${page}`, {
    build: root.dataset.build,
    language: root.lang,
    drawings: [...latest, ...others].slice(0, KEPT),
  });
}

export function showEarlyScreen(page) {
  if (!document.getElementById("controls")) handOn();
  if (root.dataset.app !== "loading") return;
  const name = root.dataset.page;
  const query = location.search + location.hash;
  const isToday = (day = today()[0]) => day === today()[0];
  const drawing = drawings(name).find(
    (each) =>
      each?.regions && (query ? each.query === query : !each.onlyByLink) && isToday(each.day),
  );
  if (drawing) showDrawing(drawing);
  else showBuiltTable(query);
  showProgress(page);
}

function showDrawing({ regions, party }) {
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (region) region.innerHTML = html;
  }
  root.toggleAttribute("data-party", party === true);
  // An early press is kept, so Roll takes one whoever's turn it was.
  if (!document.querySelector("[data-testid=table]")?.dataset.winner)
    document.getElementById("roll")?.removeAttribute("aria-disabled");
}

/** See `_early_tables` in pages/game.py. */
function showBuiltTable(query) {
  const listed = JSON.parse(document.getElementById("early-tables")?.dataset.forLinks ?? "[]");
  const [, id, party = false] = listed.find(([start]) => `${query}&`.startsWith(start)) ?? [];
  const table = document.getElementById(id);
  if (table) document.getElementById("table").innerHTML = table.textContent;
  root.toggleAttribute("data-party", party);
}

export function showProgress({ progress }) {
  const bar = document.getElementById("progress");
  if (bar && bar.value !== progress) bar.value = progress;
}

/** A page with no table passes its query on unread, as there may be a seed in it for a game. */
function handOn() {
  if (!location.search) return;
  for (const link of document.querySelectorAll(":is(.top, main, .foot) a"))
    link.search = link.search ? `${link.search}&${location.search.slice(1)}` : location.search;
}
