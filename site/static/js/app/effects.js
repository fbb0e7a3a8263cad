// The effects that only a browser can carry out, by their names in app/core/effects.py.
import { _ } from "../text.js";
import { stayAwake, stir } from "./awake.js";
import { drawClock, setClock } from "./clock.js";
import { askForLastingStorage, base64, download } from "./device.js";
import { url } from "./download.js";
import { drawDialog, drawRegion, keepDrawingSoon, prepareRegion, toast } from "./draw.js";
import { play } from "./sound.js";
import { awaitIdle, schedule } from "./waiting.js";

const root = document.documentElement;
const SPOKEN_KEPT = 6;
const RETRY = 2000;
const send = (...message) => window.threeDice.send(...message);
let retrying;

export const parts = {
  table(html) {
    drawRegion("table", html);
    stir(); // Auto-roll and a replay need no tap
  },
  controls: (html) => drawRegion("controls", html),
  panels: (html) => drawRegion("panels", html),
  dialog(html) {
    drawDialog(html);
    if (document.getElementById("sheet-end")) askForLastingStorage();
  },
  playing: stayAwake,
  theme: (theme) => root.setAttribute("data-theme", theme),
  watching: (on) => root.toggleAttribute("data-watching", on),
  party: (on) => root.toggleAttribute("data-party", on),
  address([query, game]) {
    try {
      history.replaceState({ game }, "", query ? `?${query}` : location.pathname);
    } catch {
      // Safari allows only so many changes a minute; the game itself is saved.
    }
  },
};

export const effects = {
  Draw(changes) {
    for (const [part, value] of Object.entries(changes)) parts[part](value);
    drawClock();
    keepDrawingSoon();
  },
  Prepare(regions) {
    for (const [name, html] of Object.entries(regions)) prepareRegion(name, html);
  },
  Schedule: schedule,
  ShowClock: setClock,
  AwaitIdle: awaitIdle,
  async Fetch(solution) {
    let encoded = "";
    try {
      const response = await fetch(url(SOLUTIONS[solution]));
      if (response.ok && !response.headers.get("Content-Type")?.includes("html"))
        encoded = await base64(await response.blob());
    } catch {
      // Without the solution Python estimates the odds instead.
    }
    send("Fetched", solution, encoded);
  },
  Say(text) {
    // A new element each time, so that the same sentence twice is spoken twice.
    const spoken = document.getElementById("spoken");
    if (text) spoken.appendChild(document.createElement("p")).textContent = text;
    if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild.remove();
  },
  ScrollToTop: () => scrollTo(0, 0),
  GoTo: (address) => location.assign(root.dataset.site + address),
  FollowLanguage: () => window.threeDice.catchUpLanguage(),
  Play: play,
  Toast: toast,
  Download: download,
  Notice: (text, topic, offer) => window.threeDice.notice(text, { topic, offer }),
  Reword: (...words) => window.threeDice.reword(...words),
  Withdraw: (topic) => window.threeDice.withdraw(topic),
  SyncSoon() {
    if (retrying) return;
    retrying = setTimeout(() => {
      retrying = null;
      send("Sync");
    }, RETRY);
  },
  Fault(cause, details) {
    console.error(details);
    document.getElementById("dialog").close();
    const text = _("Something went wrong in Python ({cause}). That step may not have been saved.", {
      cause,
    });
    window.threeDice.notice(text, { retry: true });
  },
};
