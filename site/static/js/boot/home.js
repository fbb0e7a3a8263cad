// The home page: says which games are in progress, and hands a seed on.
import { stored, storedKeys } from "../stored.js";

export function prepareHome() {
  const seed = location.search.match(/[?&](?:amp(?:;|%3b))*seed=([^&]*)/i)?.[1];
  const cards = document.querySelectorAll("a[data-game]");
  for (const card of cards) if (seed) card.search = `?seed=${seed}`;
  const mark = () => {
    for (const card of cards)
      card.querySelector(".progress").textContent = progress(card.dataset.game, seed);
  };
  mark();
  addEventListener("pageshow", mark);
  addEventListener("storage", mark);
}

function progress(game, seed) {
  const saves = storedKeys(`game:${game}:`).map(stored);
  const open = saves.filter((save) => save?.turns > 0 && save.winner === 0);
  const turns = open.sort((a, b) => b.at - a.at)[0]?.turns;
  if (turns) return `Game in progress: ${turns} ${turns === 1 ? "turn" : "turns"} played`;
  return seed ? "Play with the dice from your link" : "";
}
