// Starts the service worker, and says when the whole site is stored or a new version is.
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

export async function keepOffline() {
  if (asked) return;
  asked = true;
  const workers = serviceWorkers();
  try {
    const url = new URL(`${root.dataset.site}sw.js`, location.href);
    workers.addEventListener("message", ({ data }) => {
      if (!data?.threeDice) return;
      root.dataset.offline = data.complete ? "ready" : "failed";
      root.toggleAttribute("data-update", data.build !== root.dataset.build);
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
