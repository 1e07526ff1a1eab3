// The page always says whether it is current, and how much waits to be sent.

/**
 * @typedef {object} Status
 * @property {"connecting" | "current" | "lost"} stream
 * @property {boolean} answered whether Skald answered the last entry that was sent
 * @property {number} waiting
 */

/** @type {Status} */
export const status = { stream: "connecting", answered: true, waiting: 0 };

export const outOfTouch = () => status.stream === "lost" || !status.answered;

/** @param {Partial<Status>} change */
export function report(change) {
  const wasOut = outOfTouch();
  const { stream, waiting } = Object.assign(status, change);
  if (change.waiting === 0) status.answered = true;
  if (outOfTouch() && !wasOut) document.dispatchEvent(new Event("lost"));
  const sign = document.getElementById("status");
  if (!sign) return;
  let [touch, words] = ["current", "Up to date"];
  if (outOfTouch()) [touch, words] = ["lost", "Out of touch"];
  else if (waiting > 0) [touch, words] = ["busy", "Sending"];
  else if (stream === "connecting") [touch, words] = ["busy", "Catching up…"];
  const text = waiting > 0 ? `${words} · ${waiting} waiting` : words;
  sign.dataset.touch = touch;
  if (sign.textContent !== text) sign.textContent = text;
}
