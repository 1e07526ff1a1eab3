// While rules or a scenario are being written, the server tries them, and says what they would do or what is wrong.
import { make, on } from "./dom.js";
import { dropDraft } from "./drafts.js";
import { encoded, fieldsOf, newKey, send } from "./send.js";
import { say } from "./toast.js";

const pause = 350;
const patience = 20000;
let timer = 0;
let asked = 0;

/** @param {HTMLFormElement} form */
async function tryOut(form) {
  const trial = document.getElementById("trial");
  const call = ++asked;
  trial?.setAttribute("aria-busy", "true");
  const reply = await send(form.dataset.tries ?? "", encoded(fieldsOf(form, null)), newKey(), patience);
  if (!trial || call !== asked) return;
  trial.removeAttribute("aria-busy");
  if (reply?.html) trial.innerHTML = reply.html;
  else trial.replaceChildren(make("p", "refusal", reply?.refusal ?? "Skald did not answer, so this could not be tried."));
  numberLines(form);
}

/**
 * Shows only the questions and choices that the other answers call for.
 * @param {HTMLFormElement} form
 */
function showWhatApplies(form) {
  const answers = new FormData(form);
  for (const element of form.querySelectorAll("[data-when]")) {
    const [name = "", ...values] = (element.getAttribute("data-when") ?? "").split(",");
    element.toggleAttribute("hidden", !values.includes(String(answers.get(name))));
  }
}

/**
 * Makes the editor as tall as its text, and marks the lines at fault.
 * @param {HTMLFormElement} form
 */
function numberLines(form) {
  const text = form.querySelector(".editor textarea");
  if (!(text instanceof HTMLTextAreaElement)) return;
  const faulty = [...document.querySelectorAll("#trial [data-line]")].map((fault) => Number(fault.getAttribute("data-line")));
  const lines = text.value.split("\n");
  text.rows = lines.length + 1;
  text.scrollTop = 0;
  const numbers = lines.map((_, i) => make("div", faulty.includes(i + 1) ? "bad" : "", String(i + 1)));
  form.querySelector(".line-numbers")?.replaceChildren(...numbers);
}

/** @param {HTMLElement} button of a fault */
function goToLine(button) {
  const line = Number(button.closest("[data-line]")?.getAttribute("data-line"));
  const text = document.querySelector(".editor textarea");
  if (!(text instanceof HTMLTextAreaElement)) return;
  const lines = text.value.split("\n").slice(0, line);
  const end = lines.join("\n").length;
  text.focus({ preventScroll: true });
  text.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  document.querySelector(".line-numbers")?.children[line - 1]?.scrollIntoView({ block: "center" });
}

/**
 * @param {HTMLFormElement} form
 * @param {number} wait in milliseconds
 */
function follow(form, wait) {
  showWhatApplies(form);
  numberLines(form);
  clearTimeout(timer);
  timer = setTimeout(() => tryOut(form), wait);
}

/**
 * Takes the draft along, from the questions to the text or back.
 * @param {HTMLAnchorElement} link
 * @param {Event} event
 */
async function switchOver(link, event) {
  const form = document.querySelector("form[data-tries]");
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const reply = await send(link.href, encoded(fieldsOf(form, null)), newKey(), patience);
  if (!reply) return say(["Skald did not answer. Check the wifi and try again."]);
  if (reply.refusal) return say(["Mend this first.", reply.refusal]);
  const button = form.appendChild(make("button", ""));
  Object.assign(button, { hidden: true, formAction: link.href, formNoValidate: true });
  button.toggleAttribute("data-plain");
  dropDraft(form);
  form.requestSubmit(button);
}

on("click", "[data-switches]", HTMLAnchorElement, switchOver);
on("input", "form[data-tries]", HTMLFormElement, (form) => follow(form, pause));
on("click", ".to-line", HTMLElement, goToLine);
for (const form of document.forms) if (form.dataset.tries) follow(form, 0);
