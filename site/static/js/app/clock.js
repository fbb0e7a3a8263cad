// Shows the clock of a game alone. Python keeps the time, and says when it starts and stops.
import { PUT_DOWN } from "./awake.js";

let time = 0;
let since = null;
let ticking;

export function setClock(soFar, running) {
  time = soFar;
  since = running ? performance.now() : null;
  drawClock();
}

export function drawClock() {
  clearTimeout(ticking);
  const clock = document.getElementById("clock");
  if (!clock) return;
  const lap = since === null ? 0 : Math.min(performance.now() - since, PUT_DOWN);
  const now = time + lap;
  const [seconds, minutes, hours] = [1, 60, 3600].map((unit) => Math.floor(now / 1000 / unit));
  const two = (number) => String(number % 60).padStart(2, "0");
  const text = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
  if (clock.textContent !== text) clock.textContent = text;
  if (since !== null && lap < PUT_DOWN) ticking = setTimeout(drawClock, 1000 - (now % 1000));
}
