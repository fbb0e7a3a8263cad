// What the page does between messages: the timer, the odds' slices, and drawing ahead.
// All of it keeps out of the way of a tap.
import { afterTheFrame } from "./frame.js";

const TAP = 250;
const FRAME = 16;
const WORTH_EXPECTING = 200; // ms; a shorter wait has no time to spare
const send = (...message) => window.threeDice.send(...message);
let timer;
let latest;
let slice;
let midnight;
let quietUntil = 0;
let pressed = false;

export function fingerDown({ target }) {
  quietUntil = performance.now() + TAP;
  pressed = true;
  const message = target.closest(".roll, .tray, .own-seat")?.dataset.do;
  if (message) afterTheFrame(() => pressed && send("Expect", JSON.parse(message)));
}

export function fingerUp() {
  pressed = false;
}

export function schedule(token, wait) {
  clearTimeout(timer);
  latest = token;
  if (wait !== null) timer = setTimeout(tick, wait, "Tick", token);
  if (wait >= WORTH_EXPECTING)
    afterTheFrame(() => token === latest && !tapIsDue() && send("Expect", ["Tick", token]));
}

/** The dice have landed and Roll is on, so the timer's drawing may never be needed. */
function tapIsDue() {
  const rollIsOn = document.querySelector("#roll:not([aria-disabled])");
  return pressed || (rollIsOn && !document.querySelector(".tumble"));
}

function tick(...message) {
  if (pressed && performance.now() < quietUntil) timer = setTimeout(tick, FRAME, ...message);
  else send(...message);
}

export function awaitIdle() {
  clearTimeout(slice);
  const wait = () => quietUntil - performance.now();
  slice = setTimeout(() => (wait() > 0 ? awaitIdle() : send("Idle")), wait());
}

/** For the home page, which says whether today's daily is done. */
export function wakeAtMidnight() {
  midnight = setTimeout(
    () => {
      send("Sync");
      wakeAtMidnight();
    },
    new Date().setHours(24, 0, 1) - Date.now(),
  );
}

export function stopWaiting() {
  for (const each of [timer, slice, midnight]) clearTimeout(each);
  latest = null;
}
