import { make } from "./dom.js";

const keptKey = "skald:toast";
const shownFor = 2500;
const longerPerLetter = 35;
let timer = 0;

/** @param {string[]} lines */
export function say(lines) {
  const toast = document.getElementById("toast");
  if (!toast || lines.length === 0) return;
  toast.replaceChildren(...lines.map((line) => make("p", "", line)));
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), shownFor + longerPerLetter * lines.join("").length);
}

/** @param {string[]} lines */
export function sayOnNextPage(lines) {
  sessionStorage.setItem(keptKey, JSON.stringify(lines));
}

export function sayWhatWasKept() {
  say(JSON.parse(sessionStorage.getItem(keptKey) ?? "[]"));
  sessionStorage.removeItem(keptKey);
}
