// The keyboard: Space and Enter roll, and other keys press the button with their `data-key`.
import { toggleFullscreen } from "./fullscreen.js";
import { DOUBLE } from "./slips.js";

const root = document.documentElement;
const TYPING =
  "input:not([type=checkbox], [type=range], [type=file]), textarea, select, [contenteditable]";
const CONTROLS = "button, a, input, select, textarea, summary, label";
let rolledAt = null; // if the last key was for Roll

/** `data-mouse` says that the focus is only where a click left it, and was not put there. */
export function listenToKeys() {
  document.addEventListener("click", ({ target, detail }) => {
    if (detail && target.closest(`${CONTROLS}, dialog`)) root.dataset.mouse = "";
  });
  document.addEventListener("focusin", ({ target, relatedTarget: from }) => {
    if (from && !from.closest("dialog") && !target.closest("dialog")) delete root.dataset.mouse;
  });
  document.addEventListener("keydown", onKey);
}

function onKey(event) {
  if (!document.getElementById("controls")) return;
  const { target, key = "" } = event;
  const dialog = document.querySelector("dialog[open]");
  if (key === "Tab" && !dialog) delete root.dataset.mouse;
  if (key === "Enter" && target.dataset.next && !event.isComposing) {
    event.preventDefault();
    const next = document.getElementById(target.dataset.next);
    if (target.enterKeyHint === "next") next.click();
    else next.focus();
  }
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || target.closest(TYPING))
    return;
  const isDouble = rolledAt !== null && event.timeStamp - rolledAt < DOUBLE;
  rolledAt = null;
  if (key === " " || key === "Enter") {
    const hasRoll = !dialog && document.getElementById("roll");
    const rolls = hasRoll && ("mouse" in root.dataset || !target.closest(CONTROLS));
    const held = event.repeat && (!dialog || key === "Enter"); // held down is one press
    // The second half of a double press must not answer a question that the first has raised.
    const slips = isDouble && hasRoll && "chooses" in hasRoll.dataset;
    if (rolls || held || slips) event.preventDefault();
    if (rolls || slips) rolledAt = event.timeStamp;
    if (rolls && !event.repeat && !slips) roll(target);
  } else if (!event.repeat) {
    const letter = letterOf(event);
    if (letter === "f") toggleFullscreen();
    const button = letter && (dialog ?? document).querySelector(`[data-key="${letter}"]`);
    if (!button) return;
    event.preventDefault(); // AZERTY's 4 is an apostrophe, with which Firefox begins a search
    if (letter.startsWith("Arrow")) button.focus();
    button.click();
  }
}

function roll(focused) {
  focused.blur(); // some browsers press a button as Space comes up, whatever became of its keydown
  delete root.dataset.mouse;
  root.dataset.keys = "";
  document.getElementById("roll").click();
}

/** Where the layout has no Latin letter or digit on that key, the one that shares it. */
function letterOf({ key = "", code = "" }) {
  if (/^(ArrowLeft|ArrowRight|Escape)$/.test(key)) return key;
  const foreign = key.length === 1 && key > "\u02ff";
  const shared = code.match(foreign ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/);
  return (key.match(/^([a-z0-9])$/i) ?? shared)?.[1].toLowerCase();
}
