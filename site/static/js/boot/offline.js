// Starts the service worker, says when the whole site is stored, and changes to a new version.
import { site } from "./frames.js";

const root = document.documentElement;
let asked = false;

/** Missing in many in-app browsers; in a sandboxed frame even naming it throws. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** At the home page, which is back at once and starts Python behind it, if nothing would be lost. */
export function takeUpdate() {
  const isIdle = !document.querySelector("dialog[open]");
  if (isIdle && root.matches("[data-update][data-page='']:not([data-unsaved])")) location.reload();
}

export async function keepOffline() {
  if (asked) return;
  asked = true;
  const workers = serviceWorkers();
  try {
    const url = `${site}sw.js`;
    let justCome = false; // only then: a page that is ahead of its worker would reload for ever
    workers.addEventListener("controllerchange", () => {
      justCome = true;
    });
    workers.addEventListener("message", ({ data }) => {
      if (!data?.threeDice) return;
      root.dataset.offline = data.complete ? "ready" : "failed";
      root.toggleAttribute("data-update", data.build !== root.dataset.build);
      if (justCome) takeUpdate();
      justCome = false;
      // Chrome leaves a new version waiting if a page was loading just as it was stored.
      workers.getRegistration().then((found) => found?.waiting?.postMessage("take over"));
    });
    workers.startMessages();
    const registration = await workers.register(url, { updateViaCache: "none" });
    const watch = () =>
      registration.installing?.addEventListener("statechange", ({ target }) => {
        if (target.state === "redundant" && !registration.active) root.dataset.offline = "failed";
      });
    watch();
    registration.addEventListener("updatefound", watch);
    registration.active?.postMessage("check");
    const update = () => registration.update().catch(() => {}); // offline: the stored build stays
    if (registration.active) update();
    document.addEventListener("visibilitychange", () => document.hidden || update());
    addEventListener("online", () =>
      workers.register(url, { updateViaCache: "none" }).then(update, () => {}),
    );
  } catch (error) {
    const forbidden = ["SecurityError", "NotSupportedError"].includes(error.name);
    if (!isSecureContext) root.dataset.offline = "insecure";
    else root.dataset.offline = workers && !forbidden ? "failed" : "unsupported";
  }
}
