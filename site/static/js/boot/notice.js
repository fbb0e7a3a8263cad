// The notice: what went wrong, in plain text, until it is dismissed.
import { _ } from "../text.js";
import { keepOffline, serviceWorkers } from "./offline.js";

const root = document.documentElement;

/** A `topic` lets it be withdrawn. An `offer` is a button: its label and message. */
export function notice(text, { retry = false, topic = "", offer = null } = {}) {
  const box = document.getElementById("notice");
  const lines = box.querySelector("div");
  if (![...lines.children].some((line) => line.firstChild.data === text)) {
    const line = lines.appendChild(document.createElement("p"));
    line.append(text);
    line.dataset.topic = topic;
    if (offer) line.append(offerButton(...offer));
  }
  if (retry) box.querySelector("[data-device=reload]").hidden = false;
  box.hidden = false;
}

function offerButton(label, message) {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "primary", textContent: label });
  button.dataset.do = JSON.stringify(message);
  return button;
}

export function reword(old, text, label) {
  for (const line of document.querySelectorAll("#notice p")) {
    if (line.firstChild.data !== old) continue;
    line.firstChild.data = text;
    line.querySelector("button")?.replaceChildren(label);
  }
}

/** What it said is no longer true. */
export function withdraw(topic) {
  const box = document.getElementById("notice");
  const focused = box.contains(document.activeElement);
  for (const line of box.querySelectorAll(`[data-topic="${topic}"]`)) line.remove();
  if (box.querySelector("p")) return;
  box.hidden = true;
  if (focused) document.getElementById("roll")?.focus({ preventScroll: true });
}

export function dismiss() {
  const box = document.getElementById("notice");
  box.hidden = true;
  box.querySelector("div").textContent = "";
  box.querySelector("[data-device=reload]").hidden = true;
  document.getElementById("roll")?.focus();
}

/** The game cannot start. Only the first cause is told: the rest follow from it. */
export function fail(text, { retry = true } = {}) {
  if (root.dataset.app === "failed" || isAbandoned()) return;
  root.dataset.app = "failed";
  document.getElementById("roll")?.setAttribute("aria-disabled", "true");
  notice(text, { retry });
  if (retry && serviceWorkers()?.controller) keepOffline(); // a newer build may mend it
}

fail.because = (cause) => fail(_("The game could not start: {cause}.", { cause }));

fail.missing = (url) => {
  const file = url.split("/").pop();
  let cause = _("the file {file} is missing or could not be fetched", { file });
  if (!navigator.onLine)
    cause = _("there is no connection, and it is not yet stored on this device");
  else if (self.origin === "null")
    cause = _("the site around this frame does not let it load its files");
  fail.because(cause);
};

const STALLED = 20_000;
let watchdog;
let leaving = false;

/** While files are on their way, a long silence is a failure. */
export function expectMore(expected) {
  clearTimeout(watchdog);
  if (expected) watchdog = setTimeout(stalled, STALLED);
}

function stalled() {
  leaving = false; // the reader has stayed after all
  fail.because(_("the download has stalled"));
}

/** Leaving a page cuts its downloads off, which is no failure. Coming back starts it afresh. */
export function isAbandoned() {
  if (leaving) expectMore(true);
  return leaving;
}

for (const type of ["beforeunload", "pagehide"])
  addEventListener(type, () => {
    leaving = root.dataset.app === "loading";
  });
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && ["loading", "failed"].includes(root.dataset.app)) location.reload();
});

/** Why this browser can never start the game, if it cannot. */
export function obstacle() {
  if (location.protocol === "file:") {
    return _(
      "Three Dice cannot run from a file (file://). Serve its folder over HTTP, for example with the threedice command.",
    );
  }
  if (typeof WebAssembly !== "object") {
    return _(
      "Three Dice needs WebAssembly, which is missing or switched off in this browser (Lockdown Mode does that).",
    );
  }
  const { Chrome: chrome, Firefox: firefox, Safari: safari } = OLDEST_BROWSERS;
  const modern =
    WebAssembly.Tag &&
    window.structuredClone &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    window.CSS?.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))") &&
    looksBehind();
  return modern
    ? ""
    : _(
        "This browser is too old for Three Dice, which needs Chrome {chrome}, Firefox {firefox}, Safari {safari} or newer.",
        { chrome, firefox, safari },
      );
}

function looksBehind() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: an older Safari could not parse this file.
    return new RegExp("(?<=a)b").test("ab");
  } catch {
    return false;
  }
}
