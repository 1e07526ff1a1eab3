// Photos and drawings wait on the phone until the server has them. They are too large for the table's
// queue, and must not hold it up. Each keeps its key, so however often it is sent it lands once.
import { make, on } from "./dom.js";
import { dropDraft } from "./drafts.js";
import { refresh } from "./live.js";
import { fieldsOf, newKey, send } from "./send.js";
import { status } from "./status.js";
import { say } from "./toast.js";

/**
 * @typedef {object} Parcel
 * @property {number} [order] given by the database
 * @property {string} key
 * @property {string} url
 * @property {string} label
 * @property {[string, string][]} fields
 * @property {ArrayBuffer} [photo] Safari's private tabs store no Blob
 * @property {string} [refusal]
 */

const patience = { line: 8000, photo: 90000 };
const retryAfter = 2000;
// A parcel that lands within this time is never shown as waiting.
const grace = 700;

let sending = false;
let again = false;
let retry = 0;

/**
 * Does one thing with the stored parcels. The database is closed after each, so that signing out can delete it.
 * @template T
 * @param {(parcels: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function stored(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("skald-outbox");
    opening.onupgradeneeded = () => opening.result.createObjectStore("parcels", { keyPath: "order", autoIncrement: true });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("parcels", "readwrite");
      const request = ask(transaction.objectStore("parcels"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** @returns {Promise<Parcel[]>} oldest first */
const all = () => stored((parcels) => parcels.getAll());

/** @param {Parcel} parcel */
const keep = (parcel) => stored((parcels) => parcels.put(parcel));

/** @param {Parcel} parcel */
const forget = (parcel) => stored((parcels) => parcels.delete(parcel.order ?? 0));

/**
 * Stores a form's fields, and sends them when it can.
 * @param {string} url
 * @param {FormData} form its files are left out
 * @param {string} label
 * @param {Blob} [photo]
 */
export async function post(url, form, label, photo) {
  const fields = /** @type {[string, string][]} */ ([...form].filter(([, value]) => typeof value === "string"));
  try {
    await keep({ key: newKey(), url, label, fields, photo: photo && (await photo.arrayBuffer()) });
  } catch {
    return say([`${label} was not kept: this phone has no room for it.`]);
  }
  setTimeout(show, grace);
  flush();
}

/**
 * @param {Parcel} parcel
 * @returns {Promise<boolean>} whether the server answered
 */
async function deliver(parcel) {
  const body = new FormData();
  for (const [name, value] of parcel.fields) body.append(name, value);
  if (parcel.photo) body.append("photo", new Blob([parcel.photo]), parcel.label);
  const reply = await send(parcel.url, body, parcel.key, parcel.photo ? patience.photo : patience.line);
  if (!reply) return false;
  await (reply.refusal ? keep({ ...parcel, refusal: reply.refusal }) : forget(parcel));
  say(reply.says ?? []);
  return true;
}

async function flush() {
  again = true;
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  let delivered = false;
  let stuck = false;
  while (again && !stuck) {
    again = false;
    for (const parcel of (await all()).filter(({ refusal }) => !refusal)) {
      // Its turn may be one that the table's queue has yet to begin.
      stuck = status.waiting > 0 || !(await deliver(parcel));
      if (stuck) break;
      delivered = true;
    }
  }
  sending = false;
  if (stuck) retry = setTimeout(flush, retryAfter);
  else if (delivered) await showDelivered();
  await show();
}

async function showDelivered() {
  document.dispatchEvent(new Event("delivered"));
  await refresh();
}

let shown = "";

async function show() {
  const parcels = await all();
  if (shown === (shown = parcels.map(({ key, refusal }) => key + refusal).join())) return;
  const waiting = parcels.filter(({ refusal }) => !refusal);
  const photos = waiting.filter(({ photo }) => photo).length;
  const lines = waiting.length - photos;
  const counts = [photos && `${photos} photo${photos > 1 ? "s" : ""}`, lines && `${lines} change${lines > 1 ? "s" : ""} to the drawing`];
  const note = waiting.length ? [make("p", "", `Waiting on this phone: ${counts.filter(Boolean).join(" and ")}`)] : [];
  document.getElementById("outbox")?.replaceChildren(...parcels.filter(({ refusal }) => refusal).map(refused), ...note);
}

/** @param {Parcel} parcel */
function refused(parcel) {
  const dismiss = make("button", "", "Dismiss");
  dismiss.onclick = () => forget(parcel).then(show);
  const retrying = make("button", "", "Try again");
  retrying.onclick = () => keep({ ...parcel, refusal: undefined }).then(flush);
  const title = make("strong", "", `Not added: ${parcel.label}`);
  return make("div", "refused", title, make("p", "", parcel.refusal ?? ""), make("div", "buttons", dismiss, retrying));
}

export function startOutbox() {
  on("submit", "form[data-outbox]", HTMLFormElement, (form, event) => {
    event.preventDefault();
    post(form.getAttribute("action") ?? "", fieldsOf(form, null), form.dataset.outbox ?? "");
    dropDraft(form);
    // A caption stays in view. Any other form is ready for the next.
    if (!form.querySelector("textarea")) form.reset();
  });
  addEventListener("online", flush);
  document.addEventListener("connected", flush);
  flush();
}
