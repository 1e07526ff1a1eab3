import { keepingFocus, morph } from "./dom.js";
import { report, status } from "./status.js";

const retryAfter = 2000;
const patience = 8000;
const longestSilence = 22000;

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let latest = 0;

/**
 * Fetches a page, or gives null if it cannot be had.
 * @param {string} url
 */
async function fetchPage(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(patience) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.status < 429 && page.getElementById("page") ? page : null;
  } catch {
    return null;
  }
}

/**
 * Shows the page at the current address afresh. Of several calls at once, the last wins.
 * @returns {Promise<boolean>} whether the server answered
 */
export async function refresh() {
  const call = ++latest;
  const fresh = await fetchPage(location.href);
  const [old, next] = [document.getElementById("page"), fresh?.getElementById("page")];
  if (call !== latest) return true;
  if (!fresh || !old || !next) return false;
  document.title = fresh.title;
  keepingFocus(() => morph(old, next));
  document.dispatchEvent(new Event("refreshed"));
  return true;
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
  report({ touch: "lost" });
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
  if (!url) return report({ touch: "current" });
  if (status.touch === "current") report({ touch: "connecting" });
  if (document.hidden) return;
  timer = setTimeout(lost, patience);
  stream = new EventSource(url);
  stream.onopen = () => {
    heard();
    report({ touch: "current" });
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
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pagehide", () => stream?.close());
  addEventListener("pageshow", (event) => event.persisted && connect());
}
