// The server draws each moment of a replay. This carries the pieces from one to the next.

const duration = 700;
const movable = "#picture .board :is(.piece, .name)[data-key]";

/** @typedef {Map<string, string>} Spots the transform of each piece, and of its name */

/** @param {Element} element */
const keyOf = (element) => `${element.classList[0]} ${element.getAttribute("data-key")}`;

/** @param {Element} element */
function transformOf(element) {
  const parts = element instanceof SVGGElement ? [...element.transform.baseVal] : [];
  return String(parts.reduce((all, part) => all.multiply(part.matrix), new DOMMatrix()));
}

/** @returns {Spots} */
export const spots = () => new Map([...document.querySelectorAll(movable)].map((element) => [keyOf(element), transformOf(element)]));

/** @param {Spots} before */
export function glideFrom(before) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  let moved = false;
  for (const element of document.querySelectorAll(movable)) {
    const [from, to] = [before.get(keyOf(element)), transformOf(element)];
    if (from === undefined || from === to) continue;
    element.animate({ transform: [from, to] }, { duration, easing: "ease-in-out" });
    moved = true;
  }
  if (!moved) return;
  for (const element of document.querySelectorAll("#picture .board :is(.trails, .arrows, .losses)")) {
    element.animate({ opacity: [0, 0, 1], offset: [0, 0.65, 1] }, 1.3 * duration);
  }
}
