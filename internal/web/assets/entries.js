// What is recorded at the table is first stored on the phone, where every tab finds it.

/**
 * @typedef {object} Entry
 * @property {string} key by which Skald knows a retry
 * @property {number} order
 * @property {string} url
 * @property {string} body
 * @property {string} label
 * @property {string} page the game's address
 * @property {string} title the game's name
 * @property {string} origin tells the game from any other with that address
 * @property {boolean} [landed] Skald has it, but the page that the phone holds does not show it yet
 * @property {boolean} [insisted] it is sent even though the phone's engine refuses it
 * @property {string} [refusal]
 */

const prefix = "skald:queue:";

/** @returns {Entry[]} oldest first */
export function entries() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(prefix))
    .flatMap((name) => JSON.parse(localStorage.getItem(name) ?? "[]"))
    .sort((a, b) => a.order - b.order);
}

export const waiting = () => entries().filter((entry) => !entry.refusal && !entry.landed);

/** The entries of the game that this page is about, refused ones too. */
export function entriesHere() {
  const origin = document.getElementById("page")?.dataset.origin;
  return entries().filter((entry) => entry.origin === origin);
}

/** @param {Entry} entry */
export const store = (entry) => localStorage.setItem(prefix + entry.key, JSON.stringify(entry));

/** @param {Entry} entry */
export const forget = (entry) => localStorage.removeItem(prefix + entry.key);

/**
 * Changes an entry as it is stored now, unless another tab has finished with it.
 * @param {Entry} entry
 * @param {Partial<Entry>} change
 */
export function amend(entry, change) {
  const stored = localStorage.getItem(prefix + entry.key);
  if (stored) store({ ...JSON.parse(stored), ...change });
}
