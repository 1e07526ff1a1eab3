// Entries are sent in order until Skald answers. Each keeps its key, so however often it is sent, from however many tabs, it lands once.
import { make } from "./dom.js";
import { amend, entries, entriesHere, forget, waiting } from "./entries.js";
import { fetchPage, paint, refresh } from "./live.js";
import { send } from "./send.js";
import { report } from "./status.js";
import { say } from "./toast.js";

/** @typedef {import("./entries.js").Entry} Entry */

const patience = 6000;
const retryAfter = 2000;
// An entry that lands within this time is never listed as waiting.
const grace = 400;

let sending = false;
let retry = 0;

export async function flush() {
  setTimeout(show, grace);
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  let answered = true;
  while (answered && entries().some((entry) => !entry.refusal)) answered = (await sendAll()) && (await fetchWhatLanded());
  sending = false;
  if (!answered) retry = setTimeout(flush, retryAfter);
  show();
}

/** @returns {Promise<boolean>} whether Skald answered them all */
async function sendAll() {
  /** @type {Entry[]} */
  const landed = [];
  /** @type {string[]} */
  const says = [];
  for (let entry; (entry = waiting()[0]); ) {
    const reply = await send(entry.url, new URLSearchParams(entry.body), entry.key, patience);
    report({ answered: reply !== null });
    if (!reply) break;
    amend(entry, { landed: !reply.refusal, refusal: reply.refusal });
    if (!reply.refusal) landed.push(entry);
    says.push(...(reply.warnings ?? []), ...(landed.length === 1 && waiting().length === 0 ? (reply.says ?? []) : []));
    show();
  }
  const [first] = landed;
  if (first) say([landed.length === 1 ? `Recorded: ${first.label}` : `Sent ${landed.length} entries for ${first.title}.`, ...new Set(says)]);
  if (entriesHere().some((entry) => entry.refusal || !entry.landed)) paint();
  return waiting().length === 0;
}

/** An entry is kept until the phone holds its game's page with it in, so that it never drops out of sight. */
async function fetchWhatLanded() {
  const landed = entries().filter((entry) => entry.landed);
  for (const page of new Set(landed.map((entry) => entry.page))) {
    const forgetThem = () => landed.filter((entry) => entry.page === page).forEach(forget);
    if (page === location.pathname) {
      if (!(await refresh(forgetThem))) return false;
    } else {
      if (!(await fetchPage(page))) return false;
      forgetThem();
    }
  }
  return true;
}

let shown = "";

function show() {
  const [labels, refusals] = [waiting().map((entry) => entry.label), entries().filter((entry) => entry.refusal)];
  document.documentElement.classList.toggle("unsent", entriesHere().some((entry) => !entry.landed));
  report({ waiting: labels.length });
  if (shown === (shown = JSON.stringify([labels, refusals]))) return;
  const summary = make("summary", "", `${labels.length} waiting on this phone: ${labels.at(-1)}`);
  const list = make("details", "waiting", summary, make("ol", "", ...labels.map((label) => make("li", "", label))));
  document.getElementById("queue")?.replaceChildren(...refusals.map(refused), ...(labels.length ? [list] : []));
}

/** @param {Entry} entry */
function refused(entry) {
  const dismiss = make("button", "", "Leave it out");
  dismiss.onclick = () => {
    forget(entry);
    show();
  };
  const again = make("button", "", "Try again");
  again.onclick = () => {
    amend(entry, { refusal: undefined, insisted: true });
    flush();
  };
  const game = make("a", "", entry.title);
  game.href = entry.page;
  const title = make("strong", "", "Not recorded in ", game, `: ${entry.label}`);
  return make("div", "refused", title, make("p", "", entry.refusal ?? ""), make("div", "buttons", dismiss, again));
}

export function startQueue() {
  addEventListener("online", flush);
  addEventListener("storage", () => {
    show();
    if (entriesHere().length > 0) paint();
  });
  document.addEventListener("connected", flush);
  document.addEventListener("refreshed", () => sending || show());
  show();
  flush();
}
