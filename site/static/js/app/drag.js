// A pawn is dragged to another chair: to one that has the same `data-drag`.

const SLOP = 8; // px that a tap may drift

export function listenToDrags(send) {
  document.addEventListener("pointerdown", (down) => {
    const pawn = down.target.closest("[data-drag]");
    if (pawn && !down.button) drag(pawn, down, send);
  });
}

function drag(pawn, down, send) {
  const over = new AbortController();
  const isSameFinger = ({ pointerId }) => pointerId === down.pointerId;
  const on = (type, listener) =>
    addEventListener(type, (event) => isSameFinger(event) && listener(event), over);
  let under = null;
  on("pointermove", ({ clientX, clientY }) => {
    const [right, below] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(right, below) > SLOP) pawn.dataset.dragged = "";
    if (!("dragged" in pawn.dataset)) return;
    pawn.style.translate = `${right}px ${below}px`;
    under?.removeAttribute("data-under");
    const alike = `[data-drag=${pawn.dataset.drag}]`;
    under = document.elementFromPoint(clientX, clientY)?.closest(alike);
    under?.setAttribute("data-under", "");
  });
  const end = ({ type }) => {
    over.abort();
    for (const name of ["data-dragged", "style"]) pawn.removeAttribute(name);
    under?.removeAttribute("data-under");
    if (under && type === "pointerup") send("MoveSeat", +pawn.dataset.seat, +under.dataset.seat);
  };
  on("pointerup", end);
  on("pointercancel", end);
}
