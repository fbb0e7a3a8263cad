// Fills in the time until the player's midnight, which only the browser can tell.
const MINUTE = 60_000;
let ticking;

export function drawCountdown() {
  clearTimeout(ticking);
  const countdown = document.getElementById("until-midnight");
  if (!countdown) return;
  const midnight = new Date().setHours(24, 0, 0, 0);
  const left = midnight - Date.now();
  const minutes = Math.ceil(left / MINUTE);
  const { lang } = document.documentElement;
  countdown.textContent = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(lang, { style: "unit", unit }))
    .join(" ");
  const tick = () => {
    if (Date.now() >= midnight) window.threeDice.send("Sync"); // which brings the new day
    drawCountdown();
  };
  ticking = setTimeout(tick, left % MINUTE || MINUTE);
}
