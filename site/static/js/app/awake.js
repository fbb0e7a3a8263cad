// The wake lock, which keeps the screen on during a game.
let wanted = false;
let lock = null; // a promise of it, while it is asked for or held

export function stayAwake(playing) {
  wanted = playing;
  holdLock();
}

function holdLock() {
  if (!wanted || document.hidden) {
    lock?.then((held) => held?.release());
    lock = null;
  } else if (!lock) {
    const forget = () => {
      if (lock === asked) lock = null;
    };
    const asked = navigator.wakeLock
      ?.request("screen")
      .then((held) => Object.assign(held, { onrelease: forget }))
      .catch(forget);
    lock = asked;
  }
}

// A browser lets the lock go whenever the page is hidden, and Safari grants it only after a tap.
for (const type of ["visibilitychange", "pointerup", "keydown"])
  document.addEventListener(type, holdLock);
