// The home page's menu needs no Python. To Back and to Esc it is a dialog like any other.
import { expectDialog, record } from "./entries.js";
import { homeMenu as menu, openDialog } from "./open-dialog.js";

export function showHomeMenu(open = menu()?.open) {
  if (!menu()) return;
  menu().open = open;
  record({ dialog: openDialog() });
}

export function listenToHomeMenu() {
  document.addEventListener("click", (event) => {
    event.target.closest(".drawer button")?.toggleAttribute("data-waiting", true); // for Python
    if (!event.target.closest(".drawer > summary")) return;
    event.preventDefault();
    if (!menu().open) expectDialog();
    showHomeMenu(!menu().open);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && showHomeMenu(false));
  addEventListener("load", () => showHomeMenu()); // a reload may have closed it
}
