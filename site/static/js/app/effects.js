// The effects that only a browser can carry out, by their names in app/core/effects.py.
import { keepDrawings } from "../boot/early-screen.js";
import { makeWayForADialog, openDialog } from "../boot/open-dialog.js";
import { _ } from "../text.js";
import { today } from "../today.js";
import { stayAwake, stir } from "./awake.js";
import { drawClock, setClock } from "./clock.js";
import { drawCountdown } from "./countdown.js";
import { askForLastingStorage, base64, download } from "./device.js";
import { url } from "./download.js";
import {
  drawDialog,
  drawnFor,
  drawRegion,
  forgetDrawing,
  keepDrawingSoon,
  prepareRegion,
  toast,
  toastWithBar,
} from "./draw.js";
import { afterTheFrame } from "./frame.js";
import { hush, play } from "./sound.js";
import { speak, stopSpeaking } from "./voice.js";
import { awaitIdle, schedule, stopWaiting } from "./waiting.js";

const root = document.documentElement;
const SPOKEN_KEPT = 6;
const RETRY = 2000;
const TO_PAINT = 10; // ms; a hidden page has no frame to wait for
const send = (...message) => window.threeDice.send(...message);
let retrying;
let forHistory = {}; // told after the drawing, as a change to the history makes the browser lay out

/** Nothing that one page has set going outlasts it. */
export function leavePage() {
  forgetDrawing();
  stopWaiting();
  setClock(0, false);
  stayAwake(false);
  hush();
  stopSpeaking();
}

export const parts = {
  caption: (html) => drawRegion("caption", html),
  table(html) {
    drawRegion("table", html);
    afterTheFrame(stir); // Auto-roll and a replay need no tap
  },
  controls: (html) => drawRegion("controls", html),
  panels: (html) => drawRegion("panels", html),
  dialog(html) {
    if (html) makeWayForADialog();
    drawDialog(html);
    forHistory.dialog = openDialog();
    if (document.getElementById("sheet-end")) askForLastingStorage();
  },
  playing: stayAwake,
  theme: (theme) => root.setAttribute("data-theme", theme),
  watching: (on) => root.toggleAttribute("data-watching", on),
  party: (on) => root.toggleAttribute("data-party", on),
  unsaved: (on) => root.toggleAttribute("data-unsaved", on),
  only_by_link: (onlyByLink) => drawnFor({ onlyByLink }),
  address([query, game]) {
    const search = query && `?${query}`;
    drawnFor({ query: search });
    Object.assign(forHistory, { address: url(`../${root.dataset.page}/${search}`), game });
  },
};

export const effects = {
  Draw(changes) {
    for (const [part, value] of Object.entries(changes)) parts[part](value);
    drawClock();
    drawCountdown();
    if (Object.keys(forHistory).length) window.threeDice.record(forHistory);
    forHistory = {};
    keepDrawingSoon();
  },
  Prepare(regions) {
    for (const [name, html] of Object.entries(regions)) prepareRegion(name, html);
  },
  Schedule: schedule,
  ShowClock: setClock,
  AwaitIdle: awaitIdle,
  async Fetch(solution) {
    const asker = window.threeDice.shownPage();
    let encoded = "";
    try {
      const response = SOLUTIONS[solution] && (await fetch(url(SOLUTIONS[solution])));
      if (response?.ok && !response.headers.get("Content-Type")?.includes("html"))
        encoded = await base64(await response.blob());
    } catch {
      // Without the solution Python estimates the odds instead.
    }
    if (asker === window.threeDice.shownPage()) send("Fetched", solution, encoded);
  },
  Say(text) {
    // A new element each time, so that the same sentence twice is spoken twice.
    const spoken = document.getElementById("spoken");
    if (text) spoken.appendChild(document.createElement("p")).textContent = text;
    if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild.remove();
  },
  ScrollToTop: () => window.threeDice.scrollPage(0),
  GoTo: (address, instead) => window.threeDice.goTo(address, instead),
  KeepHome: (now, later) =>
    keepDrawings("", [
      { query: "", regions: { table: now }, day: today()[0] },
      { query: "", regions: { table: later } },
    ]),
  ReadLanguage: () => window.threeDice.readLanguage(),
  Play: play,
  Speak: speak,
  Toast: toast,
  ShowProgress(text, done) {
    const bar = document.querySelector(".toast progress") ?? toastWithBar(text);
    bar.value = done;
    setTimeout(() => {
      send("GoOn");
      if (bar.value === done) bar.parentNode.remove();
    }, TO_PAINT);
  },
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
    document.getElementById("dialog")?.close();
    const text = _("Something went wrong in Python ({cause}). That step may not have been saved.", {
      cause,
    });
    window.threeDice.notice(text, { retry: true });
  },
};
