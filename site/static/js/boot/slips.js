// A control that has just appeared under a tapping finger ignores that run of taps.
// A control is also new when its `data-for` has changed: it is now somebody else's to press.
const CONTROLS = "button, a, input, select, summary, label, dialog";
const NEAR = 40; // px that a finger drifts between taps
const STEADY = 850; // ms between taps; a longer pause, or a move elsewhere, ends the run
const QUICK = 400; // the same, for a control that has only changed hands
const LINGERING = 5000; // how long a finger is taken to hover where it last tapped

let run = null;

const nameOf = ({ id, tagName, dataset, href, htmlFor }) =>
  [id, tagName, dataset.do, dataset.device, dataset.value, href, htmlFor].join();
const ownerOf = (control) => control.closest("[data-for]")?.dataset.for;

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
  if (run.quick && run.controls.get(name) !== ownerOf(control)) return true;
  // It was there before, but has slid or scrolled to where the finger found something else.
  return name !== run.pressed && control.contains(document.elementFromPoint(run.x0, run.y0));
}

const isNear = ({ clientX, clientY }) => run && Math.hypot(clientX - run.x, clientY - run.y) < NEAR;
const inRun = (event) => isNear(event) && event.timeStamp - run.at < STEADY;

function fingerDown(event) {
  const { target, clientX: x, clientY: y, timeStamp } = event;
  const control = controlAt(target);
  if (inRun(event)) {
    Object.assign(run, { x, y, at: timeStamp, quick: timeStamp - run.at < QUICK });
    if (!control || isNew(control)) return;
  }
  const pressed = control && nameOf(control);
  run = { x, y, x0: x, y0: y, at: timeStamp, pressed, controls: controlsOnShow() };
}

/** A dialog has opened, perhaps by itself, in front of a finger that is about to tap again. */
export function surprise() {
  const now = performance.now();
  if (run && now - run.at < LINGERING) run.at = Math.max(run.at, now);
}

export function ignoreSlips() {
  const on = (type, listener) => addEventListener(type, listener, true);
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
      if (!(event.detail && inRun(event) && isNew(controlAt(event.target)))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
}
