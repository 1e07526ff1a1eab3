// The page always says whether it is current, and how much waits to be sent.

/** @typedef {"connecting" | "current" | "lost"} Touch */

/** @type {{touch: Touch, waiting: number}} */
export const status = { touch: "connecting", waiting: 0 };
const words = { connecting: "Catching up…", current: "Up to date", lost: "Out of touch" };

/** @param {Partial<typeof status>} change */
export function report(change) {
  const { touch, waiting } = Object.assign(status, change);
  document.documentElement.classList.toggle("offline", touch === "lost");
  const sign = document.getElementById("status");
  if (!sign) return;
  const text = waiting === 0 ? words[touch] : `${touch === "lost" ? words.lost : "Sending"} · ${waiting} waiting`;
  sign.dataset.touch = waiting > 0 && touch === "current" ? "connecting" : touch;
  if (sign.textContent !== text) sign.textContent = text;
}
