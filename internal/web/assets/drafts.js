// What is typed or ticked is kept for as long as the tab stays on the page: through a reload, and a change of scenario.
import { on } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
/** @typedef {Record<string, string | boolean>} Draft what has been changed in a form, by field */

const storageKey = "skald:drafts";
const page = [location.pathname, new URLSearchParams(location.search).get("name")].join("?");
// An invitation's code and a webhook's address are secrets.
const unkept = "[type=hidden], [type=file], [type=password], [type=url], [name=code], .outcome *";

/** @type {{page: string, forms: Record<string, Draft>}} */
let drafts = { page, forms: {} };
/** @type {WeakSet<HTMLFormElement>} */
const restored = new WeakSet();

const store = () => sessionStorage.setItem(storageKey, JSON.stringify(drafts));

/** @param {HTMLFormElement} form */
function nameOf(form) {
  const about = [...form.querySelectorAll(":scope > [type=hidden]")].map((field) => field.getAttribute("value"));
  return form.getAttribute("id") ?? [form.getAttribute("action"), form.dataset.key, ...about].join("\n");
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field} field */
const keyOf = (field) => (field.type === "checkbox" ? `${field.name}=${field.value}` : field.name);

/** @param {HTMLFormElement} form */
function fieldsIn(form) {
  return /** @type {Field[]} */ ([...form.querySelectorAll(`:is(input, select, textarea)[name]:not(${unkept})`)]);
}

/**
 * @param {HTMLFormElement} form
 * @param {Event} event
 */
function note(form, event) {
  const field = fieldsIn(form).find((field) => field === event.target);
  if (!field) return;
  const draft = (drafts.forms[nameOf(form)] ??= {});
  draft[keyOf(field)] = isTick(field) && field.type === "checkbox" ? field.checked : field.value;
  store();
}

/**
 * @param {Field} field
 * @param {string | boolean} kept
 * @returns {boolean} whether that changed it
 */
function refill(field, kept) {
  if (isTick(field)) {
    const was = field.checked;
    if (typeof kept === "boolean" || kept === field.value) field.checked = kept !== false;
    return field.checked !== was;
  }
  const offered = !(field instanceof HTMLSelectElement) || [...field.options].some((option) => option.value === kept);
  if (!offered || field.value === kept) return false;
  field.value = String(kept);
  return true;
}

function restore() {
  for (const form of document.forms) {
    const draft = restored.has(form) ? undefined : drafts.forms[nameOf(form)];
    restored.add(form);
    if (!draft) continue;
    const changed = fieldsIn(form).filter((field) => keyOf(field) in draft && refill(field, draft[keyOf(field)] ?? ""));
    for (const fold of document.querySelectorAll("details")) fold.open ||= changed.some((field) => fold.contains(field));
    changed.at(-1)?.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** @param {HTMLFormElement} form one that has had its effect */
export function dropDraft(form) {
  delete drafts.forms[nameOf(form)];
  store();
}

export function startDrafts() {
  const kept = JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
  if (kept?.page === page) drafts = kept;
  store();
  on("input", "form[method=post]", HTMLFormElement, note);
  on("reset", "form[method=post]", HTMLFormElement, dropDraft);
  document.addEventListener("refreshed", restore);
  restore();
}
