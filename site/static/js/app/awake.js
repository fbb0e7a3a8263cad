// The wake lock, which keeps the screen on during a game, until that is put down.
export const PUT_DOWN = 180_000; // ms with no tap, key or move. saves/stopwatch.py has the same.
let wanted = false;
let lock = null; // a promise of it, while it is asked for or held
let inHand = false;
let idle;

export function stayAwake(playing) {
  wanted = playing;
  stir();
}

export function stir() {
  clearTimeout(idle);
  inHand = wanted;
  if (wanted) idle = setTimeout(putDown, PUT_DOWN);
  holdLock();
}

function putDown() {
  inHand = false;
  holdLock();
}

function holdLock() {
  if (!inHand || document.hidden) {
    lock?.then((held) => held?.release());
    lock = null;
  } else if (!lock) {
    const forget = () => {
      if (lock === asked) lock = null;
    };
    // eslint-disable-next-line compat/compat
    const asked = navigator.wakeLock
      ?.request("screen")
      .then((held) => Object.assign(held, { onrelease: forget }))
      .catch(forget);
    lock = asked;
  }
}

// A browser lets the lock go whenever the page is hidden, and Safari grants it only after a tap.
for (const type of ["visibilitychange", "pointerup", "touchend", "keydown"])
  document.addEventListener(type, stir);
