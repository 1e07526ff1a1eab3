// Skald's own rules engine runs in a worker. It draws the table as it will be once this phone's entries have landed.
import { amend, entriesHere } from "./entries.js";
import { hold } from "./hold.js";
import { outOfTouch } from "./status.js";
import { say } from "./toast.js";

/**
 * @typedef {object} Drawing
 * @property {string} [html] the regions of the page
 * @property {{key: string, refusal?: string, form?: string, says?: string[]}[]} [taps] what became of each new one
 * @property {string} [failure]
 */

/** @type {Worker | undefined} */
let worker;
let ready = false;
/** @type {string[]} */
let files = [];
/** @type {((drawing: Drawing) => void)[]} the worker answers in order */
const askers = [];

/**
 * Loads the engine, if the page has a game for it.
 * @param {() => void} loaded
 */
export function loadEngine(loaded) {
  const url = document.getElementById("copy")?.dataset.engine;
  if (ready) hold(files); // the network may have failed the last try
  if (!url || worker) return;
  worker = new Worker(url);
  worker.onmessage = ({ data }) => {
    if (data.drawing) return askers.shift()?.(JSON.parse(data.drawing));
    ready = Boolean(data.files);
    document.documentElement.classList.toggle("engine", ready);
    if (!ready) return unload();
    files = data.files;
    hold(files);
    loaded();
  };
  worker.onerror = unload;
}

/** It is tried again when the page is next fetched. */
function unload() {
  worker?.terminate();
  [worker, ready] = [undefined, false];
  for (const answer of askers.splice(0)) answer({});
}

/**
 * Draws this phone's entries into a page from the server.
 * @param {HTMLElement} page
 * @returns {Promise<boolean>} whether the page is now ahead of the server's
 */
export async function drawAhead(page) {
  const copy = page.querySelector("#copy")?.getAttribute("data-copy-of");
  const ahead = entriesHere().filter((entry) => !entry.refusal && entry.origin === page.dataset.origin);
  if (!ready || !copy || ahead.length === 0) return false;
  // While Skald answers, the dice are its to roll.
  const request = { copy, mayRoll: outOfTouch(), taps: ahead.map(({ key, body }) => ({ key, form: body })) };
  /** @type {Drawing} */
  const drawing = await new Promise((answer) => {
    askers.push(answer);
    worker?.postMessage(JSON.stringify(request));
  });
  if (drawing.failure) console.error(drawing.failure);
  for (const { key, refusal, form, says } of drawing.taps ?? []) {
    const entry = entriesHere().find((entry) => entry.key === key && !entry.landed);
    if (entry && form) amend(entry, { body: form });
    if (entry && refusal && !entry.insisted) amend(entry, { refusal });
    if (entry && key === ahead.at(-1)?.key && outOfTouch()) say(says ?? []);
  }
  const drawn = document.createElement("template");
  drawn.innerHTML = drawing.html ?? "";
  for (const region of [...drawn.content.children]) page.querySelector(`#${region.id}`)?.replaceWith(region);
  return Boolean(drawing.html);
}
