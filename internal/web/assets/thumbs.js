// A tap or an Enter does one thing. Whatever lies under the finger a moment later, on this page or the next, is left alone.
import { say } from "./toast.js";

const lastTapKey = "skald:tap";
const doubleTap = 450;
const fingerWidth = 32;
// These are meant to be tapped twice: to select a word, or to step on quickly.
const repeatable = "textarea, select, input:not([type=checkbox], [type=radio]), [data-repeats], [data-step]";

let isSecondTap = false;
let lastEnter = 0;
/** @type {KeyboardEvent | undefined} */
let lastKey;

/** @param {Event} event it may have waited for a busy page, so this is when it happened */
const timeOf = (event) => performance.timeOrigin + event.timeStamp;

/** @param {PointerEvent} event */
function onPress(event) {
  /** @type {{at: number, x: number, y: number, repeats: boolean} | null} */
  const last = JSON.parse(sessionStorage.getItem(lastTapKey) ?? "null");
  const soon = last && !last.repeats && timeOf(event) - last.at < doubleTap;
  isSecondTap = Boolean(soon && Math.hypot(event.clientX - last.x, event.clientY - last.y) < fingerWidth);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard) return;
  if (isSecondTap) return swallow(event);
  const repeats = event.target instanceof Element && event.target.matches(`:is(${repeatable}), :is(${repeatable}) *`);
  sessionStorage.setItem(lastTapKey, JSON.stringify({ at: timeOf(event), x: event.clientX, y: event.clientY, repeats }));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  lastKey = event;
  if (event.key !== "Enter") lastEnter = 0;
  if (event.key !== "Enter" || !(event.target instanceof Element) || event.target.closest("textarea, [data-repeats], [data-step]")) return;
  if (event.repeat || timeOf(event) - lastEnter < doubleTap) return swallow(event);
  lastEnter = timeOf(event);
  if (event.target instanceof HTMLInputElement && event.target.form) askWhichButton(event.target.form, event);
}

/**
 * Enter in a field presses a form's first button. Among equals, that would be a guess.
 * @param {HTMLFormElement} form
 * @param {KeyboardEvent} event
 */
function askWhichButton(form, event) {
  const buttons = [...form.querySelectorAll("button")].filter((button) => button.type === "submit" && !button.closest(".outcome"));
  if (buttons.length < 2 || buttons[0]?.matches(".primary, .unseen")) return;
  swallow(event);
  say([`Choose ${buttons.map((button) => `“${button.textContent.trim()}”`).join(" or ")}.`]);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function startThumbs() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  // A form is sent by the key's press, which some keyboards report whatever became of its going down.
  addEventListener("keypress", (event) => event.key === "Enter" && lastKey?.defaultPrevented && swallow(event), true);
}
