// The pages without Python: they hand a seed on, and the home page says what each card opens.
import { stored, storedKeys } from "../stored.js";
import { _, ngettext } from "../text.js";
import { today } from "../today.js";

const seed = location.search.match(/[?&](?:amp(?:;|%3b))*seed=([^&]+)/i)?.[1];

export function prepareHome() {
  const takers =
    "a[href$='/']:not([href$='dice/'], [href$='daily/'], [href$='/sheet/']), a[href*='?']";
  for (const link of document.querySelectorAll(takers))
    if (seed) link.search += `${link.search ? "&" : "?"}seed=${seed}`;
  mark();
}

export function watchHome() {
  addEventListener("pageshow", mark);
  addEventListener("storage", mark);
  document.addEventListener("visibilitychange", mark); // it may be another day by now
  markAtMidnight();
}

function markAtMidnight() {
  const wait = new Date().setHours(24, 0, 1) - Date.now();
  setTimeout(mark, wait);
  setTimeout(markAtMidnight, wait);
}

function mark() {
  for (const card of document.querySelectorAll("a[data-game]")) {
    card.querySelector(".progress").textContent = seed
      ? _("Play with the dice from your link")
      : progress(card.dataset.game);
    if (!seed) keepTheTable(card);
  }
  for (const link of document.querySelectorAll("[data-daily]")) markDaily(link);
}

function markDaily(link) {
  const [day, yesterday] = [0, -1].map((daysOn) => today(daysOn)[0]);
  const results = stored("dailies")?.results;
  const { throws, par } = results?.[day] ?? {};
  const streak = (results?.[day] ?? results?.[yesterday])?.streak;
  const isTodays = (save) => save?.attempt?.day === day && save.turns && !save.attempt.practice;
  const begun = newestFirst(link.dataset.daily).find(isTodays);
  const days = streak && ngettext("Streak: {count} day", "Streak: {count} days", streak);
  let text = streak ? _("Not done yet") : _("Not done yet. Two minutes!");
  if (throws) text = _("✓ Done: {throws} throws, par {par}", { throws, par });
  else if (begun?.auto_rolled) text = _("Auto-rolled, so no score today");
  else if (begun && !begun.winner) text = _("Begun, and not finished");
  link.querySelector(".state").textContent = days ? `${text}. ${days}` : text;
  link.toggleAttribute("data-done", Boolean(throws));
}

/** Each way of playing goes back to its last table, with its seats and rules. */
function keepTheTable(card) {
  const { game } = card.dataset;
  const way = ({ players, people, me, mode = "cpu" } = {}) =>
    players === 1 || me ? "neither" : people ? "device" : mode;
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
