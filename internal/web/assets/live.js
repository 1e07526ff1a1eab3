import { keepingFocus, morph } from "./dom.js";

const retryAfter = 2000;
const patience = 8000;

/** @type {EventSource | undefined} */
let stream;
let retry = 0;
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
  document.documentElement.classList.add("offline");
  clearTimeout(retry);
  retry = setTimeout(connect, retryAfter);
}

/** A hidden page lets go of its stream, since a browser has only six connections to one server. */
function connect() {
  stream?.close();
  clearTimeout(retry);
  const url = document.getElementById("page")?.dataset.changes;
  if (!url) document.documentElement.classList.remove("offline");
  if (!url || document.hidden) return;
  stream = new EventSource(url);
  stream.onopen = () => {
    document.documentElement.classList.remove("offline");
    document.dispatchEvent(new Event("connected"));
  };
  stream.onmessage = follow;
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
