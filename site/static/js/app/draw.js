// Puts Python's HTML on the page, changing only what differs, and looks after the focus.
import { keepDrawings } from "../boot/early-screen.js";
import { planPatch } from "./patch.js";

const root = document.documentElement;
const RESTING = 1500;
let shown = {};
let plans = {};
let address = null; // which leads back to what is shown
let opener = null;
let resting;

/** A plan holds until its region is next drawn. */
export function prepareRegion(name, html) {
  plans[name] = { html, change: planPatch(document.getElementById(name), html) };
}

export function drawRegion(name, html) {
  const region = document.getElementById(name);
  const focused = document.activeElement;
  const wasAsking = region.querySelector("[data-focus]");
  if (plans[name]?.html !== html) prepareRegion(name, html);
  plans[name].change();
  plans[name] = null;
  shown[name] = html;
  if (document.getElementById("dialog")?.open) return;
  const asking = region.querySelector("[data-focus]");
  const rolling = focused.id === "roll" || (focused === document.body && "keys" in root.dataset);
  if (asking && !wasAsking && rolling && !("mouse" in root.dataset)) asking.focus();
  else if (document.activeElement !== focused) refocus(focused);
}

function refocus(element) {
  const again = element?.isConnected ? element : element?.id && document.getElementById(element.id);
  (again || document.querySelector("[data-focus]") || document.getElementById("roll"))?.focus({
    preventScroll: true,
  });
}

export function drawDialog(html) {
  const dialog = document.getElementById("dialog");
  const sheet = dialog.firstChild?.id;
  const focused = document.activeElement;
  if (!dialog.open && html) opener = focused;
  const unfolded = () => dialog.querySelector("#the-rest:not([hidden])");
  const wasFolded = !unfolded();
  planPatch(dialog, html)();
  if (wasFolded) unfolded()?.scrollIntoView({ block: "nearest" });
  root.dataset.dialog = dialog.firstChild?.id ?? ""; // for print.css
  if (!html) {
    dialog.close();
    if (opener && opener !== document.body) refocus(opener);
    opener = null;
    return;
  }
  const { id } = dialog.firstChild;
  dialog.dataset.sheet = id;
  if (!dialog.open) dialog.showModal();
  // On the title, never on a button: a hand still pressing Space must not start a new game.
  const title = document.getElementById("dialog-title");
  if (id !== sheet) {
    window.threeDice.surprise("unasked" in dialog.firstChild.dataset);
    title.focus();
    dialog.scrollTop = 0;
    dialog.querySelector("[data-came-from]")?.focus(); // the row that a long list was left at
  } else if (!dialog.contains(document.activeElement)) {
    const moved = focused.id && dialog.querySelector(`#${CSS.escape(focused.id)}`);
    const next = moved || dialog.querySelector("[data-focus]");
    (next || title).focus({ preventScroll: !next });
  }
}

export function toast(text) {
  const dialog = document.getElementById("dialog");
  const line = document.createElement("p");
  line.className = "toast";
  line.setAttribute("role", "status");
  line.addEventListener("animationend", () => line.remove());
  document.querySelector(".toast")?.remove();
  (dialog?.open ? dialog : document.querySelector("main")).append(line);
  requestAnimationFrame(() => line.prepend(text)); // a live region speaks only of changes
  return line;
}

export function toastWithBar(text) {
  const bar = Object.assign(document.createElement("progress"), { title: text });
  return toast(text).appendChild(bar);
}

export function keepDrawing() {
  clearTimeout(resting);
  const drawing = { ...address, regions: shown, party: root.hasAttribute("data-party") };
  if (resting && shown.panels && address) keepDrawings(root.dataset.page, [drawing]);
  resting = null;
}

export function drawnFor(changes) {
  address = { ...address, ...changes };
}

export function forgetDrawing() {
  keepDrawing();
  [shown, plans, address, opener] = [{}, {}, null, null];
}

/** Once the table is at rest, so that no turn pays for it. */
export function keepDrawingSoon() {
  clearTimeout(resting);
  resting = setTimeout(keepDrawing, RESTING);
}
