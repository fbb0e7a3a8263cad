// A page or a control that has just appeared under a tapping finger ignores that run of taps.
// Views say more:
//   data-for    whose it is; when that changes, it counts as having just appeared,
//   data-quick  steady taps are meant: if it changes hands or moves up, only a double tap is not;
//   data-once   it takes any double tap for a single one;
//   data-turns-costly  once pressed it does something else, which a key pressed twice must not;
//   data-safe   a press too soon costs nothing, so even a finger that never stops gets through.
import { shownPage } from "./entries.js";

const CONTROLS = "button, a, input, select, summary, label, dialog, [data-do]";
const NEAR = 40; // px that a finger drifts between taps
export const DOUBLE = 400; // ms between the two halves of a double tap
const STEADY = 850; // ms between taps; a longer pause, or a move elsewhere, ends the run
const SLOWEST = 2000; // ms between the taps of a finger that goes on without looking

let run = null;
let costly = {};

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
  if (run.pageId !== shownPage().pageId) return true;
  if (!control || "safe" in control.dataset) return false;
  const name = nameOf(control);
  const double = run.beat < DOUBLE;
  if (!run.controls.has(name)) return true;
  if ("once" in control.dataset && run.again && double) return true;
  if ("quick" in control.dataset && !double) return false;
  if (run.controls.get(name) !== ownerOf(control)) return true;
  // It was there before, but has slid or scrolled to where the finger found something else.
  return name !== run.pressed && control.contains(document.elementFromPoint(...run.began));
}

function fingerDown(event) {
  const { target, clientX: x, clientY: y, timeStamp: at, identifier: finger } = event;
  const control = controlAt(target);
  const pressed = control && nameOf(control);
  const beat = isNear(event) ? at - run.at : Number.POSITIVE_INFINITY;
  const tap = { x, y, at, finger, beat, again: pressed === run?.pressed };
  if (inRun(event)) {
    Object.assign(run, tap);
    if (!control || isNew(control)) return;
  }
  const { pageId } = shownPage();
  run = { ...tap, began: [x, y], pressed, pageId, pause: STEADY, controls: controlsOnShow() };
}

/** A page or a dialog has come up in front of a finger that may be about to tap again. */
export function surprise(unasked) {
  if (!run) return;
  run.at = Math.max(run.at, performance.now());
  if (unasked && run.beat < SLOWEST) run.pause = Math.max(STEADY, run.beat + DOUBLE);
}

export function ignoreSlips() {
  const on = (type, listener) => addEventListener(type, listener, true);
  // A finger's pointer events stop once a resting thumb has slid, but its touch events go on.
  const onFinger = (pointerEvent, touchEvent, listener) => {
    on(pointerEvent, (event) => event.pointerType === "touch" || listener(event));
    on(touchEvent, ({ changedTouches, timeStamp }) => {
      for (const { identifier, target, clientX, clientY } of changedTouches)
        listener({ identifier, target, clientX, clientY, timeStamp });
    });
  };
  onFinger("pointerdown", "touchstart", fingerDown);
  onFinger("pointerup", "touchend", ({ timeStamp, identifier }) => {
    if (run && identifier === run.finger) run.at = timeStamp;
  });
  onFinger("pointermove", "touchmove", (event) => {
    const isThumb = "identifier" in event && event.identifier !== run?.finger;
    if (!isThumb && !isNear(event)) run = null;
  });
  on("click", (event) => {
    const { target, timeStamp: at, detail } = event;
    if (!detail && target === costly.target && at - costly.at < DOUBLE)
      event.stopImmediatePropagation();
    else costly = target.matches("[data-turns-costly]") ? { target, at } : {};
  });
  // A menu opens, and a field takes the focus, on mousedown. A key's click has no `detail`.
  for (const type of ["mousedown", "click"]) {
    on(type, (event) => {
      if (!(event.detail && inRun(event) && isNew(controlAt(event.target)))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
}
