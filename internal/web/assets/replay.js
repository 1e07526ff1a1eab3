// Every moment of a replay is a page with an address of its own. This steps between them without a reload.
import { on } from "./dom.js";
import { refresh } from "./live.js";

const pace = { action: 900, turn: 1800 };
const settle = 60;
let playing = 0;
let pending = 0;
/** @type {number | undefined} the action that is being fetched */
let wanted;

/** @returns {{by: "action" | "turn", at: number, stops: Record<"action" | "turn", number[]>}} */
function deck() {
  const element = document.getElementById("deck");
  const { by = "action", action, turns = "", last } = element?.dataset ?? {};
  const everyAction = Array.from({ length: Number(last) }, (_, i) => i + 1);
  return { by: by === "turn" ? "turn" : "action", at: wanted ?? Number(action), stops: { action: everyAction, turn: turns.split(",").map(Number) } };
}

/**
 * @param {number | undefined} action
 * @param {"action" | "turn"} by
 */
function go(action, by) {
  if (action === undefined) return;
  wanted = action;
  clearTimeout(pending);
  pending = setTimeout(async () => {
    const url = new URL(location.href);
    url.searchParams.set("action", String(action));
    url.searchParams.set("by", by);
    history.replaceState(null, "", url);
    await refresh();
    if (wanted === action) wanted = undefined;
    showState();
  }, settle);
}

/**
 * @param {string} way first, back, on or last
 * @param {"action" | "turn"} by
 * @returns {boolean} whether there was anywhere to go
 */
function step(way, by) {
  const { at, stops } = deck();
  const [before, after] = [stops[by].filter((stop) => stop < at), stops[by].filter((stop) => stop > at)];
  const stop = { first: before[0], back: before.at(-1), on: after[0], last: after.at(-1) }[way];
  go(stop, by);
  return stop !== undefined;
}

function pause() {
  clearInterval(playing);
  playing = 0;
  showState();
}

function playOrPause() {
  if (playing) return pause();
  const by = deck().by;
  if (!step("on", by)) go(deck().stops.turn[0], by);
  playing = setInterval(() => step("on", by) || pause(), pace[by]);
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
  step(way, deck().by);
}

export function startReplay() {
  if (!document.getElementById("deck")) return;
  on("click", "[data-step]", HTMLElement, (control, event) => {
    event.preventDefault();
    pause();
    step(control.dataset.step ?? "", deck().by);
  });
  on("click", "a[data-moment]", HTMLAnchorElement, (link, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pause();
    const query = new URL(link.href).searchParams;
    go(Number(query.get("action")), query.get("by") === "turn" ? "turn" : "action");
  });
  on("input", "#slider", HTMLInputElement, (slider) => {
    const { by, stops } = deck();
    go(stops[by][slider.valueAsNumber], by);
    pause();
  });
  on("click", "#play", HTMLElement, playOrPause);
  document.addEventListener("keydown", onKey);
  document.addEventListener("refreshed", showState);
  showState();
}
