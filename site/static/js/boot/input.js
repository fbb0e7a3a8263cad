// A few delegated listeners turn presses into messages. They start before Python does.
import { dismiss } from "./notice.js";

const root = document.documentElement;
const TYPING =
  "input:not([type=checkbox], [type=range], [type=file]), textarea, select, [contenteditable]";
const CONTROLS = "button, a, input, select, textarea, summary, label";

export function listen(page) {
  const device = (name, value) => {
    if (name === "reload") location.reload();
    else if (name === "dismiss") dismiss();
    else if (name === "fullscreen") toggleFullscreen();
    else page.device?.(name, value);
  };

  document.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("[data-do], [data-device]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { do: name, device: wanted, value = "" } = button.dataset;
    if (forNextSeat(name, detail)) return;
    if (wanted) device(wanted, value);
    else if (name === "roll" && root.dataset.app === "loading") rollEarly(page, value);
    else page.send(name, value);
  });

  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.change) return;
    const off = target.type === "checkbox" && !target.checked;
    page.send(target.dataset.change, target.dataset.value ?? "", [
      String(off ? 1 - target.value : target.value),
    ]);
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const texts = [...event.target.querySelectorAll("input")].map((field) => field.value);
    page.send(event.target.dataset.submit, "", texts);
  });

  if (root.dataset.app) document.addEventListener("keydown", onKey);
}

let seatAtLastPress;

/** The second half of a double tap must not roll or pass for the next person. */
function forNextSeat(name, taps) {
  const before = seatAtLastPress;
  seatAtLastPress = document.querySelector(".whose")?.dataset.seat;
  const move = (name === "roll" || name === "choose") && !root.hasAttribute("data-watching");
  return move && taps === 2 && before !== seatAtLastPress;
}

function rollEarly(page, value) {
  if (root.hasAttribute("data-early")) return;
  root.dataset.early = "";
  page.send("roll", value || "early");
}

function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : root.requestFullscreen?.();
  change?.catch(() => {}); // refused in a frame or by policy: the page stays as it is
}

function onKey(event) {
  const { target, key = "" } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || target.closest(TYPING))
    return;
  const dialog = document.querySelector("dialog[open]");
  if (key === " " || key === "Enter") {
    const rolls = !dialog && !target.closest(CONTROLS);
    const held = event.repeat && (!dialog || key === "Enter");
    if (rolls || held) event.preventDefault(); // held down is one press
    if (rolls) root.dataset.keys = "";
    if (rolls && !event.repeat) document.getElementById("roll").click();
  } else if (/^[a-z0-9]$/i.test(key) && !event.repeat) {
    if (key.toLowerCase() === "f") toggleFullscreen();
    else (dialog ?? document).querySelector(`[data-key="${key.toLowerCase()}"]`)?.click();
  }
}
