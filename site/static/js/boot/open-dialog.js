// Python's dialogs and the home page's menu share one entry in the history, and so take turns.
export const homeMenu = () => document.querySelector(".drawer");

/** Its name, or an empty one. */
export function openDialog() {
  const sheet = document.querySelector("#dialog > .sheet");
  return sheet?.dataset.name ?? (homeMenu()?.open ? "menu" : "");
}

/** The focus comes back to the menu's button afterwards. */
export function makeWayForADialog() {
  if (!homeMenu()?.open) return;
  homeMenu().open = false;
  homeMenu().querySelector("summary").focus();
}
