// Every moment of a replay is a page with an address of its own. This steps between them without a reload.
import { on } from "./dom.js";
import { glideFrom, spots } from "./glide.js";
import { refresh } from "./live.js";

const pace = { action: 900, turn: 2400 };
const settle = 60;
let playing = 0;
let pending = 0;
/** @type {number | undefined} the stop that is being fetched */
let wanted;

/** @returns {{by: "action" | "turn", at: number, stops: string[], revision: string}} between two stops, at has a half */
function deck() {
  const { by, position, early, stops = "", revision = "" } = document.getElementById("deck")?.dataset ?? {};
  const shown = Number(position) - (early === "true" ? 0.5 : 0);
  return { by: by === "turn" ? "turn" : "action", at: wanted ?? shown, stops: stops.split(" "), revision };
}

/**
 * @param {string} address
 * @param {number} [stop]
 */
function open(address, stop) {
  wanted = stop;
  clearTimeout(pending);
  pending = setTimeout(async () => {
    history.replaceState(null, "", address);
    await refresh();
    if (wanted === stop) wanted = undefined;
    showState();
  }, settle);
}

/**
 * @param {number} stop
 * @returns {boolean} whether there was anywhere to go
 */
function go(stop) {
  const { by, at, stops, revision } = deck();
  if (stop === at || !stops[stop]) return false;
  open(`?${stops[stop]}&by=${by}&revision=${revision}`, stop);
  return true;
}

/** @param {string} way first, back, on or last */
function step(way) {
  const { at, stops } = deck();
  return go({ first: 0, back: Math.ceil(at) - 1, on: Math.floor(at) + 1, last: stops.length - 1 }[way] ?? at);
}

function pause() {
  clearInterval(playing);
  playing = 0;
  showState();
}

function playOrPause() {
  if (playing) return pause();
  if (!step("on")) step("first");
  playing = setInterval(() => step("on") || pause(), pace[deck().by]);
  showState();
}

function showState() {
  document.getElementById("play")?.setAttribute("aria-pressed", String(playing !== 0));
  const slider = document.getElementById("slider");
  if (slider instanceof HTMLInputElement && wanted === undefined) slider.value = slider.defaultValue;
  const current = document.querySelector(".log [aria-current]");
  const log = current?.closest(".log");
  if (current instanceof HTMLElement && log) log.scrollTop = current.offsetTop - log.clientHeight / 2;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const inUse = event.key === " " ? "input:not(#slider), textarea, select, button, summary" : "input:not(#slider), textarea, select";
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  if (event.target instanceof Element && event.target.closest(inUse)) return;
  const way = { ArrowLeft: "back", ArrowRight: "on", Home: "first", End: "last" }[event.key];
  if (!way && event.key !== " ") return;
  event.preventDefault();
  if (!way) return playOrPause();
  pause();
  step(way);
}

/** An address that names a moment gets its revision too, since it may be copied from the address bar. */
function pinRevision() {
  const url = new URL(location.href);
  if (!url.searchParams.has("action") && !url.searchParams.has("at")) return;
  url.searchParams.set("revision", deck().revision);
  history.replaceState(null, "", url);
}

export function startReplay() {
  if (!document.getElementById("deck")) return;
  on("click", "[data-step]", HTMLElement, (control, event) => {
    event.preventDefault();
    pause();
    step(control.dataset.step ?? "");
  });
  on("click", "a[data-moment]", HTMLAnchorElement, (link, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pause();
    open(link.href);
  });
  on("input", "#slider", HTMLInputElement, (slider) => {
    go(slider.valueAsNumber);
    pause();
  });
  on("click", "#play", HTMLElement, playOrPause);
  document.addEventListener("keydown", onKey);
  let before = spots();
  document.addEventListener("refreshed", () => {
    glideFrom(before);
    before = spots();
    showState();
  });
  pinRevision();
  showState();
}
