// A control that has just appeared under a tapping finger ignores that run of taps.
// A control is also new when its `data-for` has changed: it is now somebody else's to press.
// One with `data-once` takes a double tap for a single one.
import { PREFIX } from "../stored.js";

const CONTROLS = "button, a, input, select, summary, label, dialog, [data-do]";
const NEAR = 40; // px that a finger drifts between taps
const STEADY = 850; // ms between taps; a longer pause, or a move elsewhere, ends the run
// The same, for a control that has only changed hands. A roll too soon costs less than a pass.
const QUICK = { roll: 400, other: 550, choice: 650 };
const SLOWEST_BEAT = 2000; // of a finger that taps on without looking
const LINGERING = 5000; // how long a finger is taken to hover where it last tapped
const CARRIED = `${PREFIX}tap`;

let run = null;
let takenOver = false;

const nameOf = ({ id, tagName, dataset, href, htmlFor }) =>
  [id, tagName, dataset.do, dataset.device, href, htmlFor].join();
const ownerOf = (control) => control.closest("[data-for]")?.dataset.for;
const isNear = ({ clientX, clientY }) => run && Math.hypot(clientX - run.x, clientY - run.y) < NEAR;
const inRun = (event) => isNear(event) && event.timeStamp - run.at < run.pause;

/** All that can be pressed now, and for whom. */
function controlsOnShow() {
  const dialog = document.querySelector("dialog[open]");
  const controls = dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : [...document.querySelectorAll(CONTROLS)].filter((each) => !each.closest("[hidden], dialog"));
  return new Map(controls.map((control) => [nameOf(control), ownerOf(control)]));
}

/** The dialog itself is hit only on its backdrop. */
function controlAt(target) {
  const control = target.closest(CONTROLS);
  return control?.tagName === "DIALOG" && control !== target ? null : control;
}

function isNew(control) {
  if (!control) return false;
  const name = nameOf(control);
  if (!run.controls.has(name)) return true;
  if ("once" in control.dataset && run.again && run.beat < QUICK.roll) return true;
  const kind = control.matches(".roll, .tray") ? "roll" : "other";
  const quick = run.beat < QUICK["chooses" in control.dataset ? "choice" : kind];
  if (quick && run.controls.get(name) !== ownerOf(control)) return true;
  // It was there before, but has slid or scrolled to where the finger found something else.
  return name !== run.pressed && control.contains(document.elementFromPoint(...run.began));
}

function fingerDown(event) {
  const { target, clientX: x, clientY: y, timeStamp: at } = event;
  const control = controlAt(target);
  const pressed = control && nameOf(control);
  const beat = isNear(event) ? at - run.at : Number.POSITIVE_INFINITY;
  const tap = { x, y, at, beat, again: pressed === run?.pressed };
  if (inRun(event)) {
    Object.assign(run, tap);
    if (!control || isNew(control)) return;
  }
  run = { ...tap, began: [x, y], pressed, pause: STEADY, controls: controlsOnShow() };
}

/** A dialog has opened in front of a finger that may be about to tap again. */
export function surprise(unasked) {
  takeRunOver();
  const now = performance.now();
  if (!run || now - run.at > LINGERING) return;
  run.at = Math.max(run.at, now);
  if (unasked && run.beat < SLOWEST_BEAT) run.pause = Math.max(STEADY, 1.4 * run.beat);
}

/** A run outlives the page when its tap follows a link. All on the next page is new to it. */
function handRunOn() {
  try {
    sessionStorage.setItem(CARRIED, JSON.stringify([run.x, run.y, Date.now()]));
  } catch {
    // Where storage is blocked, each page starts afresh.
  }
}

function takeRunOver() {
  if (takenOver) return;
  takenOver = true;
  try {
    const [x, y, then] = JSON.parse(sessionStorage.getItem(CARRIED));
    const at = performance.now() - Math.abs(Date.now() - then);
    run = { x, y, at, pause: STEADY, controls: new Map() };
  } catch {
    // None was handed on.
  }
}

export function ignoreSlips() {
  const on = (type, listener) => addEventListener(type, listener, true);
  // Storage is slow to open, so it waits for the first pointer or dialog that could care.
  for (const type of ["pointerdown", "pointermove"]) on(type, takeRunOver);
  on("pointerdown", fingerDown);
  on("pointerup", ({ timeStamp }) => {
    if (run) run.at = timeStamp;
  });
  on("pointermove", (event) => {
    if (!isNear(event)) run = null;
  });
  // A menu opens, and a field takes the focus, on mousedown. A key's click has no `detail`.
  for (const type of ["mousedown", "click"]) {
    on(type, (event) => {
      if (!(event.detail && inRun(event))) return;
      if (isNew(controlAt(event.target))) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.target.closest("a")) handRunOn();
    });
  }
}
