// Pawns that follow a finger. One with `data-drag` goes to another chair that has the same.
// One with `data-slide` sends that message, with all that it was slid over.

const SLOP = 8; // px that a tap may drift
const NEAR = 24; // px

export function listenToDrags(send) {
  document.addEventListener("pointerdown", (down) => {
    const pawn = down.target.closest("[data-drag], [data-slide]");
    if (!pawn || down.button) return;
    drag(pawn, down, ("slide" in pawn.dataset ? slide : changeChairs)(pawn, send));
  });
}

function changeChairs(pawn, send) {
  return {
    targets: `[data-drag=${pawn.dataset.drag}]`,
    dropped: ([chair]) => chair && send("MoveSeat", +pawn.dataset.seat, +chair.dataset.seat),
  };
}

function slide(pawn, send) {
  const colour = getComputedStyle(pawn).getPropertyValue("--seat");
  pawn.closest("main").style.setProperty("--sliding", colour);
  const message = JSON.parse(pawn.dataset.slide).slice(0, -1);
  return {
    targets: "[data-slid-over]",
    gathers: true,
    // Let go over nothing, it was a clumsy tap if it stayed near, and is otherwise given up.
    dropped: (all, far) =>
      (all.length || far < NEAR) &&
      send(...message, all.map((each) => each.dataset.slidOver).join("")),
  };
}

function drag(pawn, down, { targets, gathers, dropped }) {
  const over = new AbortController();
  const isSameFinger = ({ pointerId }) => pointerId === down.pointerId;
  const on = (type, listener) =>
    addEventListener(type, (event) => isSameFinger(event) && listener(event), over);
  const marked = () => [...document.querySelectorAll("[data-under]")];
  const unmark = () => marked().map((each) => each.removeAttribute("data-under"));
  on("pointermove", ({ clientX, clientY }) => {
    const [right, below] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(right, below) > SLOP) pawn.dataset.dragged = "";
    if (!("dragged" in pawn.dataset)) return;
    pawn.style.transform = `translate(${right}px, ${below}px)`;
    if (!gathers) unmark();
    document.elementFromPoint(clientX, clientY)?.closest(targets)?.setAttribute("data-under", "");
  });
  const end = ({ type, clientX, clientY }) => {
    const [under, hasMoved] = [marked(), "dragged" in pawn.dataset];
    over.abort();
    delete pawn.dataset.dragged;
    pawn.style.transform = "";
    unmark();
    const far = Math.hypot(clientX - down.clientX, clientY - down.clientY);
    if (hasMoved && type === "pointerup") dropped(under, far);
  };
  on("pointerup", end);
  on("pointercancel", end);
}
