// Two fingers enlarge the board and move it about, while the page and its buttons stay as they are.

/** @typedef {{x: number, y: number, spread: number}} Grip the middle of two fingers, in shares of the board's frame */

const mostZoom = 4;
const zoom = { scale: 1, x: 0, y: 0 };
/** @type {Grip | undefined} */
let last;

/** @param {TouchEvent} event */
function gripOf({ target, touches: [a, b] }) {
  const frame = target instanceof Element && target.closest(".picture:has(.board)")?.getBoundingClientRect();
  if (!frame || !a || !b) return undefined;
  return {
    x: ((a.clientX + b.clientX) / 2 - frame.x) / frame.width,
    y: ((a.clientY + b.clientY) / 2 - frame.y) / frame.height,
    spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}

/** @param {TouchEvent} event */
function follow(event) {
  const grip = gripOf(event);
  if (grip && event.cancelable) event.preventDefault();
  if (grip && last && event.type === "touchmove") {
    const scale = Math.min(mostZoom, Math.max(1, (zoom.scale * grip.spread) / last.spread));
    // What lay between the fingers stays between them, as far as the board's edges allow.
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const shift = grip[axis] - ((last[axis] - zoom[axis]) * scale) / zoom.scale;
      zoom[axis] = Math.min(0, Math.max(1 - scale, shift));
    }
    zoom.scale = scale;
    // The root holds it, since the board is drawn afresh after every action.
    document.documentElement.style.setProperty("--zoom", `translate(${100 * zoom.x}%, ${100 * zoom.y}%) scale(${scale})`);
  }
  last = grip;
}

export function startPinch() {
  const main = document.getElementById("main");
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) main?.addEventListener(type, follow, { passive: false });
}
