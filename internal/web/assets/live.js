import { keepingFocus, morph } from "./dom.js";
import { drawAhead, loadEngine } from "./engine.js";
import { holdPage } from "./hold.js";
import { report, status } from "./status.js";

const retryAfter = 2000;
const patience = 8000;
const longestSilence = 22000;

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let [asked, shown] = [0, 0];
/** The page as the server last gave it. */
let served = document.getElementById("page")?.cloneNode(true);

/** @param {Document} page */
const versionOf = (page) => page.querySelector("script[type=module]")?.getAttribute("src");

/**
 * Fetches a page, or gives null if it cannot be had. The browser's copy of it is renewed too.
 * @param {string} url
 */
export async function fetchPage(url) {
  try {
    const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(patience) });
    const page = new DOMParser().parseFromString(await response.clone().text(), "text/html");
    if (response.status >= 429 || !page.getElementById("page")) return null;
    // A phone with no room to keep the page can still show it.
    await holdPage(new URL(url, location.href).pathname, page.getElementById("copy") ? response : null).catch(() => {});
    return page;
  } catch {
    return null;
  }
}

/**
 * Shows the page at the current address afresh. An answer that has been overtaken is passed over.
 * @param {() => void} [arrived] is called once the page is there, before it is shown
 * @returns {Promise<boolean>} whether the server answered
 */
export async function refresh(arrived) {
  const call = ++asked;
  const fresh = await fetchPage(location.href);
  if (!fresh) return call < shown;
  if (call > shown) {
    [shown, served, document.title] = [call, fresh.getElementById("page") ?? served, fresh.title];
    if (versionOf(fresh) !== versionOf(document)) location.reload();
  }
  arrived?.();
  await paint();
  loadEngine(paint);
  return true;
}

let painting = Promise.resolve();
let paintIsDue = false;

/** Shows the server's page, with what this phone has recorded since. Calls that wait together share one painting. */
export function paint() {
  if (paintIsDue) return painting;
  paintIsDue = true;
  painting = painting.then(async () => {
    paintIsDue = false;
    const [old, next] = [document.getElementById("page"), served?.cloneNode(true)];
    if (!old || !(next instanceof HTMLElement)) return;
    document.documentElement.classList.toggle("ahead", await drawAhead(next));
    keepingFocus(() => morph(old, next));
    document.dispatchEvent(new Event("refreshed"));
  }).catch(reportError);
  return painting;
}

let busy = false;
let again = false;

/** A burst of events costs two fetches, not one each. */
async function follow() {
  again = true;
  if (busy) return;
  busy = true;
  while (again) {
    again = false;
    if (!(await refresh())) lost();
  }
  busy = false;
}

function lost() {
  stream?.close();
  report({ stream: "lost" });
  clearTimeout(timer);
  timer = setTimeout(connect, retryAfter);
}

/** A stream can die without a sound, so the server sends a pulse. */
function heard() {
  clearTimeout(timer);
  timer = setTimeout(lost, longestSilence);
}

/** A hidden page lets go of its stream, since a browser has only six connections to one server. */
function connect() {
  stream?.close();
  clearTimeout(timer);
  const url = document.getElementById("page")?.dataset.changes;
  if (!url) return report({ stream: "current" });
  if (status.stream === "current") report({ stream: "connecting" });
  if (document.hidden) return;
  timer = setTimeout(lost, patience);
  stream = new EventSource(url);
  stream.onopen = () => {
    heard();
    report({ stream: "current" });
    document.dispatchEvent(new Event("connected"));
  };
  stream.addEventListener("pulse", heard);
  stream.onmessage = () => {
    heard();
    follow();
  };
  // A stream is also refused when an invitation is revoked, and then the page should say so.
  stream.onerror = () => {
    if (stream?.readyState === EventSource.CLOSED) refresh();
    lost();
  };
}

export function startLive() {
  connect();
  loadEngine(paint);
  // A held page may have come from the cache, however old.
  if (document.getElementById("copy")) follow();
  document.addEventListener("lost", () => document.getElementById("copy") && paint());
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pagehide", () => stream?.close());
  addEventListener("pageshow", (event) => event.persisted && connect());
}
