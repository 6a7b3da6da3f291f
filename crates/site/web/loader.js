// Starts the app, and then the service worker. It speaks to the app through events on `window`:
//   kibitz-failed    sent when the app cannot start
//   kibitz-offline   sent when `data-offline` on <html> changes
//   kibitz-update    sent when a new version is cached and waiting, which sets `data-update`
//   kibitz-upgrade   heard when the player wants that version

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 300000;

let retryDelay = FIRST_RETRY_MS;
let retryTimer = 0;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {string} name */
function meta(name) {
  return document.querySelector('meta[name="kibitz-' + name + '"]')?.getAttribute("content");
}

/** @param {string} name */
function announce(name) {
  dispatchEvent(new Event(name));
}

/** @param {"ready" | "pending" | "unavailable"} state */
function setOffline(state) {
  const page = document.documentElement;
  if (page.dataset.offline === state) return;
  page.dataset.offline = state;
  announce("kibitz-offline");
}

function isCached() {
  return Boolean(navigator.serviceWorker.controller || registration?.active);
}

function report() {
  setOffline(isCached() ? "ready" : "pending");
  if (!registration?.waiting || !registration.active) return;
  // The app may still be reading its storage, and not listening yet.
  document.documentElement.dataset.update = "waiting";
  announce("kibitz-update");
}

function retryLater() {
  if (retryTimer) return;
  retryTimer = setTimeout(install, retryDelay);
  retryDelay = Math.min(2 * retryDelay, LAST_RETRY_MS);
}

function watchInstall() {
  const installing = registration?.installing;
  installing?.addEventListener("statechange", report);
  installing?.addEventListener("statechange", () => installing.state === "redundant" && retryLater(), { once: true });
}

/** Caches this version, or looks for a newer one. */
async function install() {
  clearTimeout(retryTimer);
  retryTimer = 0;
  try {
    // A failed first install takes its registration with it.
    if (registration?.active) {
      await registration.update();
    } else {
      registration = await navigator.serviceWorker.register("service-worker.js");
      registration.addEventListener("updatefound", watchInstall);
      watchInstall();
    }
    report();
    // This lets the service worker drop older versions.
    registration.active?.postMessage("running " + meta("version"));
  } catch (error) {
    if (isCached()) return;
    // A network failure is a TypeError. Anything else is a refusal, as in some private windows.
    setOffline(error instanceof TypeError ? "pending" : "unavailable");
    retryLater();
  }
}

/** Only the tab that asks reloads; a game in another tab goes on with its own version. */
function upgrade() {
  const next = registration?.waiting;
  next?.addEventListener("statechange", () => {
    if (next.state !== "activating") location.reload();
  });
  next?.postMessage("upgrade");
  if (!next) location.reload();
}

function keepInstalled() {
  addEventListener("kibitz-upgrade", upgrade);
  addEventListener("online", install);
  // An installed app can stay open for weeks without the navigation that would look for updates.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) install();
  });
  install();
}

/** Insecure origins have no service worker, and a browser that blocks storage throws. */
function canWorkOffline() {
  try {
    return Boolean(navigator.serviceWorker);
  } catch (_blocked) {
    return false;
  }
}

/** Browsers refuse to stream WebAssembly from a host that does not know its media type. */
function acceptAnyMediaType() {
  const stream = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const reply = await source;
    if (reply.headers.get("Content-Type") === "application/wasm") return stream(reply, imports);
    return WebAssembly.instantiate(await reply.arrayBuffer(), imports);
  };
}

/** The app's first messages, fetched beside its code so that they add no wait. */
async function fetchMessages() {
  const reply = await fetch(meta("words") + document.documentElement.lang + "/play.txt");
  if (!reply.ok) throw new Error("The host does not have " + reply.url);
  Object.assign(window, { kibitzMessages: await reply.text() });
}

/** With no service worker to keep the other screens, the browser's own cache can. */
async function fetchTheRest() {
  const app = "./" + meta("app");
  const { files } = await import(app + "__wasm_split.js");
  for (const file of files || []) await fetch(app + file).then((reply) => reply.blob(), () => {});
}

async function start() {
  // `boot.js` has said why.
  if (document.documentElement.dataset.trouble) return;
  if (canWorkOffline()) {
    report();
  } else {
    setOffline("unavailable");
  }
  try {
    acceptAnyMediaType();
    const app = "./" + meta("app");
    // A preload link would start this no sooner, and Safari would download the file twice.
    const [module, bindings] = await Promise.all([fetch(app + "kibitz_bg.wasm"), import(app + "kibitz.js"), fetchMessages()]);
    await bindings.default({ module_or_path: module });
  } catch (error) {
    console.error(error);
    announce("kibitz-failed");
    return;
  }
  const whenIdle = canWorkOffline() ? keepInstalled : fetchTheRest;
  // Safari has no idle callback.
  if ("requestIdleCallback" in window) {
    requestIdleCallback(whenIdle, { timeout: 3000 });
  } else {
    setTimeout(whenIdle, 1000);
  }
}

start();
