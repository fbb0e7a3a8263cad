// The home page's menu needs no Python. To Back and to Esc it is a dialog like any other.
import { expectDialog, record } from "./entries.js";
import { homeMenu as menu, openDialog } from "./open-dialog.js";

export function showHomeMenu(open = menu()?.open) {
  if (!menu()) return;
  menu().open = open;
  const waiting = !open && menu().querySelector("[data-app=loading] button[data-waiting]");
  if (waiting) {
    delete waiting.dataset.waiting;
    window.threeDice.waiting.length = 0; // Python has not started, and Settings is no longer wanted
  }
  record({ dialog: openDialog() });
}

export function listenToHomeMenu() {
  document.addEventListener("click", (event) => {
    event.target.closest("[data-app=loading] .drawer button")?.setAttribute("data-waiting", "");
    if (!event.target.closest(".drawer > summary")) return;
    event.preventDefault();
    if (!menu().open) expectDialog();
    showHomeMenu(!menu().open);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && showHomeMenu(false));
  addEventListener("load", () => showHomeMenu()); // a reload may have closed it
}
