import { keepingFocus, make, on } from "./dom.js";
import { dropDraft } from "./drafts.js";
import { entries } from "./entries.js";
import { refresh } from "./live.js";
import { encoded, fieldsOf, newKey, send } from "./send.js";
import { say, sayOnNextPage } from "./toast.js";

const patience = 60000;
const noAnswer = "Skald did not answer. Check the wifi and try again: nothing will be recorded twice.";

/**
 * The last try of each form that got no answer. The same fields again are a retry, and keep its key.
 * @type {WeakMap<HTMLFormElement, {fields: string, key: string}>}
 */
const unanswered = new WeakMap();
/** @type {WeakMap<HTMLFormElement, symbol>} the request whose answer each form waits for */
const awaited = new WeakMap();
/** @type {WeakSet<HTMLFormElement>} */
const submitting = new WeakSet();

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Promise<"leaving" | void>}
 */
async function post(form, button) {
  const fields = fieldsOf(form, button);
  const text = encoded(fields).toString();
  const earlier = unanswered.get(form);
  const key = earlier?.fields === text ? earlier.key : newKey();
  const request = Symbol();
  unanswered.set(form, { fields: text, key });
  awaited.set(form, request);

  const url = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const unsent = entries().find((entry) => !entry.landed && url.startsWith(entry.page + "/"));
  if (unsent) return showRefusal(form, `“${unsent.label}” is still on this phone, and has to be recorded or left out first.`);
  const reply = await send(url, form.enctype === "multipart/form-data" ? fields : encoded(fields), key, patience);
  if (awaited.get(form) !== request) return;
  if (reply) unanswered.delete(form);
  if (!reply || reply.refusal) return showRefusal(form, reply?.refusal ?? noAnswer);
  if (reply.to) {
    sayOnNextPage(reply.says ?? []);
    dropDraft(form);
    location.assign(reply.to);
    return "leaving";
  }
  keepingFocus(() => (outcomeOf(form).innerHTML = reply.html ?? ""));
  if (!reply.html) {
    form.reset();
    form.closest("dialog")?.close();
  } else if (!form.hasAttribute("data-tally")) {
    outcomeOf(form).scrollIntoView({ block: "nearest" });
  }
  if (reply.says) dropDraft(form);
  say(reply.says ?? []);
  if (reply.says || !reply.html) await refresh();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} why
 */
function showRefusal(form, why) {
  const refusal = make("p", "refusal", why);
  refusal.setAttribute("role", "alert");
  outcomeOf(form).replaceChildren(refusal);
  // A cure names controls in quotes, and they may be folded away.
  for (const fold of form.querySelectorAll("details")) {
    fold.open ||= [...why.matchAll(/“(.+?)”/g)].some(([name]) => fold.textContent.includes(name.slice(1, -1)));
  }
  refusal.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form */
function outcomeOf(form) {
  const outcome = form.querySelector(".outcome") ?? form.appendChild(make("div", "outcome"));
  outcome.setAttribute("data-keep", "");
  outcome.setAttribute("aria-live", "polite");
  return outcome;
}

/** Waits until the browser has gone to another page, or to another part of this one. */
function left() {
  return new Promise((resolve) => ["pagehide", "hashchange"].forEach((type) => addEventListener(type, resolve, { once: true })));
}

export function startForms() {
  on("submit", "form[method=post]:not([data-queue], [data-plain])", HTMLFormElement, async (form, event) => {
    if (event.submitter?.hasAttribute("data-plain")) return;
    event.preventDefault();
    if (submitting.has(form)) return;
    submitting.add(form);
    form.setAttribute("aria-busy", "true");
    // The next page may be slow to come, and until then this one must not be sent again.
    if ((await post(form, event.submitter)) === "leaving") await left();
    form.removeAttribute("aria-busy");
    submitting.delete(form);
  });
  // A preview holds the button that commits it, so it must not outlive the fields that it was made from.
  on("input", "form[method=post]", HTMLFormElement, (form, event) => {
    if (form.hasAttribute("data-tally")) post(form, null);
    else if (event.target instanceof Element && !event.target.closest(".outcome")) form.querySelector(".outcome")?.replaceChildren();
  });
  on("change", "form[data-instant]", HTMLFormElement, (form) => form.requestSubmit());
}
