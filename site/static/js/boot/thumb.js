// A browser sends no click while another finger is down, and children hold a tablet by its screen.
// So we send it. Touch events go on where pointer events stop, as when that thumb has slid.
const SLOP = 16; // px that a tap may drift
const LONGEST = 800; // ms; a finger that stays longer is itself resting

let landings = 0;
let clicks = 0;

export function tapBesideAThumb() {
  const onLanding = (start) => {
    landings++;
    for (const finger of start.changedTouches) trackFinger(finger, start);
  };
  addEventListener("touchstart", onLanding, { capture: true, passive: true });
}

/** Its events keep going to the element that it landed on, even if that is drawn anew. */
function trackFinger({ identifier, target, screenX, screenY }, start) {
  const [landed, clicked, { scale }] = [landings, clicks, visualViewport];
  const over = new AbortController();
  const lifted = (end) => {
    const finger = [...end.changedTouches].find((each) => each.identifier === identifier);
    if (!finger) return;
    over.abort();
    const alone = start.touches.length === 1 && landed === landings;
    const moved = Math.hypot(finger.screenX - screenX, finger.screenY - screenY) > SLOP;
    const pinched = Math.abs(visualViewport.scale / scale - 1) > 0.05;
    const rested = end.timeStamp - start.timeStamp > LONGEST;
    if (alone || moved || pinched || rested || end.type === "touchcancel") return;
    if (end.cancelable) end.preventDefault(); // in case this browser would click too
    if (clicks === clicked) click(finger); // a flat hand is one tap, however many fingers it has
  };
  for (const type of ["touchend", "touchcancel"])
    target.addEventListener(type, lifted, { signal: over.signal, passive: false });
}

function click({ clientX, clientY }) {
  clicks++;
  const target = document.elementFromPoint(clientX, clientY);
  const tap = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  if (!target?.dispatchEvent(new MouseEvent("click", tap))) return;
  const field = target.closest("input, select");
  field?.focus();
  if (field?.matches("select:enabled")) field.showPicker?.();
}
