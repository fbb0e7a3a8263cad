// The pages without Python: they hand a seed on, and the home page says what each card opens.
import { stored, storedKeys } from "../stored.js";
import { _, ngettext } from "../text.js";

export function prepareHome() {
  const seed = location.search.match(/[?&](?:amp(?:;|%3b))*seed=([^&]+)/i)?.[1];
  for (const link of document.querySelectorAll("a[href$='/']:not([href$='dice/']), a[href*='?']"))
    if (seed) link.search += `${link.search ? "&" : "?"}seed=${seed}`;
  const mark = () => {
    for (const card of document.querySelectorAll("a[data-game]")) {
      card.querySelector(".progress").textContent = seed
        ? _("Play with the dice from your link")
        : progress(card.dataset.game);
      if (!seed) keepTheTable(card);
    }
  };
  mark();
  addEventListener("pageshow", mark);
  addEventListener("storage", mark);
}

/** Each way of playing goes back to its last table, with its seats and rules. */
function keepTheTable(card) {
  const { game } = card.dataset;
  const way = ({ people, mode = "cpu" } = {}) => (people ? "device" : mode);
  const latest = stored(`latest:${game}`);
  for (const link of card.parentNode.querySelectorAll("[data-mode]")) {
    const { mode } = link.dataset;
    const last = newestFirst(game).find((save) => save?.settings && way(save.settings) === mode);
    const isLatest = latest?.settings && way(latest.settings) === mode;
    link.search = isLatest ? "" : new URLSearchParams({ mode, ...last?.settings });
  }
}

function newestFirst(game) {
  return storedKeys(`game:${game}:`)
    .map(stored)
    .sort((a, b) => b?.at - a?.at);
}

/** Of the game that a bare address opens: the latest, or else the last one played. */
function progress(game) {
  const save = stored(`game:${game}:${stored(`latest:${game}`)?.id}`) ?? newestFirst(game)[0];
  if (!(save?.turns > 0 && save.winner === 0)) return "";
  return ngettext(
    "Game in progress: {count} turn played",
    "Game in progress: {count} turns played",
    save.turns,
  );
}
