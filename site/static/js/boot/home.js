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

/** The way of playing that was used last goes back to that table, with its seats and rules. */
function keepTheTable(card) {
  const settings = stored(`latest:${card.dataset.game}`)?.settings;
  const last = settings?.people ? "device" : settings && (settings.mode ?? "cpu");
  for (const link of card.parentNode.querySelectorAll("[data-mode]"))
    link.search = link.dataset.mode === last ? "" : `?mode=${link.dataset.mode}`;
}

/** Of the game that a bare address opens: the latest, or else the last one played. */
function progress(game) {
  const all = () => storedKeys(`game:${game}:`).map(stored);
  const save =
    stored(`game:${game}:${stored(`latest:${game}`)?.id}`) ??
    all().sort((a, b) => b?.at - a?.at)[0];
  if (!(save?.turns > 0 && save.winner === 0)) return "";
  return ngettext(
    "Game in progress: {count} turn played",
    "Game in progress: {count} turns played",
    save.turns,
  );
}
