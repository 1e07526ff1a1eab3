// What is recorded at the table is first stored on the phone, then sent in order until the server answers.
// Each entry keeps its key, so however often it is sent, from however many tabs, it lands once.
import { make, on } from "./dom.js";
import { refresh } from "./live.js";
import { encoded, fieldsOf, newKey, send } from "./send.js";
import { report } from "./status.js";
import { say } from "./toast.js";

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {number} order
 * @property {string} url
 * @property {string} body
 * @property {string} label
 * @property {number} [turn] the turn that it ends
 * @property {boolean} [tried] it may have landed, so it cannot be taken back
 * @property {string} [refusal]
 */

const prefix = "skald:queue:";
const patience = 6000;
const retryAfter = 2000;
// An entry that lands within this time is never shown as waiting.
const grace = 400;

let sending = false;
let retry = 0;

/** @returns {Entry[]} oldest first */
function entries() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(prefix))
    .flatMap((name) => JSON.parse(localStorage.getItem(name) ?? "[]"))
    .sort((a, b) => a.order - b.order);
}

const waiting = () => entries().filter((entry) => !entry.refusal);

/** @param {Entry} entry */
const store = (entry) => localStorage.setItem(prefix + entry.key, JSON.stringify(entry));

/** @param {Entry} entry */
const forget = (entry) => localStorage.removeItem(prefix + entry.key);

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function enqueue(form, button) {
  const fields = fieldsOf(form, button);
  const url = form.getAttribute("action") ?? "";
  const earlier = waiting().filter((entry) => entry.url === url);
  const last = earlier.at(-1);
  if (fields.has("undoes") && last) return takeBack(last);

  /** @type {Entry} */
  const entry = {
    key: newKey(),
    order: Math.max(Date.now(), (entries().at(-1)?.order ?? 0) + 1),
    url,
    body: "",
    label: [form.dataset.queue, button?.dataset.says].filter(Boolean).join(" "),
  };
  if (fields.has("turn")) {
    // The page does not know of the turns that have been ended on this phone alone.
    entry.turn = Math.max(Number(fields.get("turn")), ...earlier.map(({ turn }) => (turn ?? -1) + 1));
    fields.set("turn", String(entry.turn));
  }
  store({ ...entry, body: encoded(fields).toString() });
  form.reset();
  form.closest("dialog")?.close();
  setTimeout(show, grace);
  flush();
}

/** @param {Entry} entry */
function takeBack(entry) {
  if (entry.tried) return say([`“${entry.label}” may have reached Skald already. Undo it once you are connected.`]);
  forget(entry);
  say([`Took back “${entry.label}”.`]);
  show();
}

async function flush() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  for (let entry; (entry = waiting()[0]); ) {
    store({ ...entry, tried: true });
    const reply = await send(entry.url, new URLSearchParams(entry.body), entry.key, patience);
    if (!reply) {
      retry = setTimeout(flush, retryAfter);
      break;
    }
    if (reply.refusal) store({ ...entry, refusal: reply.refusal });
    if (waiting().every(({ key }) => key === entry.key)) await refresh();
    if (reply.refusal) continue;
    forget(entry);
    say([`Recorded: ${entry.label}`, ...(reply.says ?? [])]);
  }
  sending = false;
  show();
}

let shown = "[]";

function show() {
  const all = entries();
  if (shown === (shown = JSON.stringify(all))) return;
  const labels = waiting().map((entry) => entry.label);
  report({ waiting: labels.length });
  const summary = make("summary", "", `${labels.length} waiting on this phone: ${labels.at(-1)}`);
  const list = make("details", "waiting", summary, make("ol", "", ...labels.map((label) => make("li", "", label))));
  document.getElementById("queue")?.replaceChildren(...all.filter((entry) => entry.refusal).map(refused), ...(labels.length ? [list] : []));
}

/** @param {Entry} entry */
function refused(entry) {
  const dismiss = make("button", "", "Dismiss");
  dismiss.onclick = () => (forget(entry), show());
  const again = make("button", "", "Try again");
  again.onclick = () => (store({ ...entry, refusal: undefined }), show(), flush());
  const title = make("strong", "", `Not recorded: ${entry.label}`);
  return make("div", "refused", title, make("p", "", entry.refusal ?? ""), make("div", "buttons", dismiss, again));
}

export function startQueue() {
  on("submit", "form[data-queue]", HTMLFormElement, (form, event) => {
    event.preventDefault();
    enqueue(form, event.submitter);
  });
  addEventListener("online", flush);
  addEventListener("storage", show);
  document.addEventListener("connected", flush);
  setTimeout(show, grace);
  flush();
}
