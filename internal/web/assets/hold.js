// The phone holds the page of a game that it records. The browser's own cache does that over plain http;
// over https a service worker also answers a reload, from what is stored here.
import { on } from "./dom.js";
import { waiting } from "./entries.js";
import { outOfTouch } from "./status.js";
import { say } from "./toast.js";

const cacheName = "skald";
const prefix = "skald:held:";
const needsNetwork = "That page needs the network. This game goes on without it.";

/** Only a secure origin has one. */
const cache = () => ("caches" in window ? caches.open(cacheName) : undefined);

/**
 * Keeps a page that has just been fetched, or lets go of it if the server no longer wants it kept.
 * @param {string} path
 * @param {Response | null} response
 */
export async function holdPage(path, response) {
  if (response) localStorage.setItem(prefix + path, "");
  else localStorage.removeItem(prefix + path);
  const held = await cache();
  if (!response) return void (await held?.delete(path, { ignoreVary: true }));
  await held?.put(path, response);
  const loaded = performance.getEntriesByType("resource").map((resource) => resource.name);
  await hold(loaded.filter((url) => new URL(url).pathname.startsWith("/assets/")));
}

/** @type {Set<string>} */
const kept = new Set();

/**
 * Keeps some files whose addresses hold their version, in place of those of any other.
 * @param {string[]} urls
 */
export async function hold(urls) {
  const [held, fresh] = [await cache(), urls.filter((url) => !kept.has(url))];
  if (!held || !fresh[0]) return;
  const [, folder, version] = new URL(fresh[0]).pathname.split("/");
  const stored = (await held.keys()).map((request) => request.url);
  const isOlder = (/** @type {string} */ url) => url.includes(`/${folder}/`) && !url.includes(`/${version}/`);
  try {
    await held.addAll([...new Set(fresh)].filter((url) => !stored.includes(url)));
  } catch {
    return; // the network has gone, and the next page that comes tries again
  }
  for (const url of fresh) kept.add(url);
  await Promise.all(stored.filter(isOlder).map((url) => held.delete(url)));
}

const signOutForm = "form[action='/leave']";

/** Whether nothing waits to be sent, or its player will do without it. */
function mayForget() {
  const unsent = waiting().length;
  return unsent === 0 || confirm(`${unsent} recorded on this phone and not sent yet will be lost. Go on all the same?`);
}

async function forgetAll() {
  const pages = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  // A script cannot clear the browser's cache, but a refusal takes a page's place there.
  await Promise.allSettled(pages.map((name) => fetch(name.slice(prefix.length), { cache: "reload" })));
  if ("caches" in window) await caches.delete(cacheName);
  for (const { name } of (await indexedDB.databases?.()) ?? []) indexedDB.deleteDatabase(name ?? "");
  localStorage.clear();
  sessionStorage.clear();
}

/** @param {HTMLFormElement} form */
async function signOut(form) {
  if (!mayForget()) return;
  try {
    await fetch(form.action, { method: "POST", redirect: "manual" });
  } catch {
    return say(["Skald did not answer, so you are still signed in."]);
  }
  await forgetAll();
  location.assign("/?all=out");
}

/** The page after a signing out clears up too: the form can be sent before its script has loaded, and an earlier page can write late. */
function afterSigningOut() {
  if (location.pathname + location.search !== "/?all=out" || document.querySelector(signOutForm)) return;
  history.replaceState(null, "", "/");
  if (mayForget()) forgetAll();
}

export function startHolding() {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {}); // without it, plain http's ways still work
  afterSigningOut();
  on("submit", signOutForm, HTMLFormElement, (form, event) => {
    event.preventDefault();
    signOut(form);
  });
  on("click", "a[href]:not([href^='#'])", HTMLAnchorElement, (_, event) => {
    if (!outOfTouch() || !document.getElementById("copy")) return;
    event.preventDefault();
    say([needsNetwork]);
  });
  if (location.hash === "#away") {
    history.replaceState(null, "", location.pathname);
    say([needsNetwork]);
  }
}
