// What Python can ask of the page. shell/messages.py is the other end.
import { stayAwake } from "./awake.js";
import { askForLastingStorage, base64, download } from "./device.js";
import { url } from "./download.js";
import { drawDialog, drawRegion, finishAnimations, keepDrawingSoon, toast } from "./draw.js";
import { hush, play } from "./sound.js";

const root = document.documentElement;
const SPOKEN_KEPT = 6;
const TAP = 250;
const RETRY = 2000;
const send = (...message) => window.threeDice.send(...message);
let timer;
let slice;
let retrying;
let quietUntil = 0;

const parts = {
  dialog(html) {
    drawDialog(html);
    if (document.getElementById("sheet-end")) askForLastingStorage();
  },
  playing: stayAwake,
  speed: (speed) => root.style.setProperty("--speed", speed),
  theme: (theme) => root.setAttribute("data-theme", theme),
  watching: (on) => root.toggleAttribute("data-watching", on),
  address([query, game]) {
    try {
      history.replaceState({ game }, "", query ? `?${query}` : location.pathname);
    } catch {
      // Safari allows only so many changes a minute; the game itself is saved.
    }
  },
};

/** A finger is down: finish the show, and keep the odds out of the way of the tap. */
export function hurry() {
  quietUntil = performance.now() + TAP;
  finishAnimations();
  hush();
}

export const commands = {
  show(changes) {
    for (const [part, value] of Object.entries(changes)) {
      if (part in parts) parts[part](value);
      else drawRegion(part, value);
    }
    keepDrawingSoon();
  },
  schedule(token, wait) {
    clearTimeout(timer);
    if (wait !== null) timer = setTimeout(send, wait, "tick", String(token));
  },
  work() {
    clearTimeout(slice);
    const wait = () => quietUntil - performance.now();
    slice = setTimeout(() => (wait() > 0 ? commands.work() : send("work")), wait());
  },
  async fetch(table) {
    let encoded = "";
    try {
      const response = await fetch(url(TABLES[table]));
      if (response.ok && !response.headers.get("Content-Type")?.includes("html"))
        encoded = await base64(await response.blob());
    } catch {
      // Without the table Python estimates the odds instead.
    }
    send("fetched", table, [encoded]);
  },
  say(text) {
    // A new element each time, so that the same sentence twice is spoken twice.
    const spoken = document.getElementById("spoken");
    if (text) spoken.appendChild(document.createElement("p")).textContent = text;
    if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild.remove();
  },
  top: () => scrollTo(0, 0),
  sound: play,
  toast,
  download,
  notice: (text, topic, offer) => window.threeDice.notice(text, { topic, offer }),
  withdraw: (topic) => window.threeDice.withdraw(topic),
  retry() {
    if (retrying) return;
    retrying = setTimeout(() => {
      retrying = null;
      send("sync");
    }, RETRY);
  },
  fault(cause, details) {
    console.error(details);
    document.getElementById("dialog").close();
    const text = `Something went wrong in Python (${cause}). That step may not have been saved.`;
    window.threeDice.notice(text, { retry: true });
  },
};
