// A tap at the table becomes an entry that says what its player saw: the turn, how far the game had got, and what an undo means.
import { on } from "./dom.js";
import { entries, entriesHere, store } from "./entries.js";
import { paint } from "./live.js";
import { flush } from "./queue.js";
import { encoded, fieldsOf, newKey } from "./send.js";
import { say } from "./toast.js";

// Two players who reach for the same button are seldom further apart than this.
const rest = 2500;

/** @type {Map<string, string>} what each guarded form stood for when the page was last drawn */
let guarded = new Map();
/** @type {Map<string, number>} when the other phone last changed that */
const changedAt = new Map();
let hadOwn = false;
let resting = 0;

const ahead = () => entriesHere().filter((entry) => !entry.refusal);

/** @param {import("./entries.js").Entry} entry */
const fieldsIn = (entry) => new URLSearchParams(entry.body);

/** The entries that no later one takes back. */
function standing() {
  const undone = ahead().map((entry) => fieldsIn(entry).get("undoes-tap"));
  return ahead().filter((entry) => !undone.includes(entry.key) && fieldsIn(entry).get("line") !== "undo");
}

/** The page may not show yet that this phone has ended a turn, so it also lists the turns to come. */
function turnNow() {
  const turns = document.getElementById("turns")?.dataset.turns?.split(" ") ?? [];
  const ended = standing().map(fieldsIn).filter((fields) => fields.get("line") === "end-turn").at(-1)?.get("turn") ?? "";
  const over = document.getElementById("turns")?.hasAttribute("data-over");
  return turns[over ? 0 : turns.indexOf(ended) + 1] ?? "";
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function record(form, button) {
  const { page = "", title = "", seen = "" } = document.getElementById("copy")?.dataset ?? {};
  const fields = fieldsOf(form, button);
  fields.set("turn", turnNow());
  fields.set("seen", seen);
  let label = [form.dataset.queue, button?.dataset.says].filter(Boolean).join(" ");
  const latest = standing().at(-1);
  if (fields.get("line") === "undo" && latest) {
    fields.set("undoes-tap", latest.key);
    label = `Undo “${latest.label}”`;
  }
  store({
    key: newKey(),
    order: Math.max(Date.now(), (entries().at(-1)?.order ?? 0) + 1),
    url: form.getAttribute("action") ?? "",
    body: encoded(fields).toString(),
    origin: String(fields.get("origin")),
    label,
    page,
    title,
  });
  form.reset();
  const sheet = form.closest("dialog");
  if (!sheet?.hasAttribute("data-until-done")) sheet?.close();
  paint();
  flush();
}

/** Notes the guarded forms that have come to mean something else, other than by this phone's doing. */
function watchGuards() {
  const hasOwn = ahead().length > 0;
  const now = new Map([...document.forms].flatMap(({ dataset: { key, guard } }) => (key && guard ? [[key, guard]] : [])));
  for (const [key, guard] of now) {
    if (hasOwn || hadOwn || (guarded.get(key) ?? guard) === guard) continue;
    changedAt.set(key, Date.now());
    document.documentElement.classList.add("resting");
    clearTimeout(resting);
    resting = setTimeout(() => document.documentElement.classList.remove("resting"), rest);
  }
  [guarded, hadOwn] = [now, hasOwn];
}

function closeFinishedSheets() {
  for (const sheet of document.querySelectorAll("dialog")) {
    if (sheet.matches("[data-until-done]:not(:has([data-queue]))")) sheet.close();
  }
}

export function startTaps() {
  on("submit", "form[data-queue]", HTMLFormElement, (form, event) => {
    event.preventDefault();
    const justChanged = form.dataset.guard && Date.now() - (changedAt.get(form.dataset.key ?? "") ?? 0) < rest;
    if (justChanged) say(["The other phone has just changed that. Look, and tap again if you still mean it."]);
    else record(form, event.submitter);
  });
  document.addEventListener("refreshed", watchGuards);
  document.addEventListener("refreshed", closeFinishedSheets);
  watchGuards();
}
