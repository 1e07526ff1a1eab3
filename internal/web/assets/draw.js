// Drawing a turn: by dragging with a finger or a mouse, or by buttons and keys.
import { on } from "./dom.js";
import { change, count, draw, easel, elementOf, forgetUnpainted, onUndo, quote, scale, sheet } from "./easel.js";
import { show, showUnpainted, spotOf, thingAt, thingOf, thisTurn, undo } from "./easel.js";
import { newKey } from "./send.js";
import { say } from "./toast.js";

/** @typedef {import("./easel.js").Thing} Thing */
/** @typedef {import("./easel.js").Spot} Spot */

/**
 * @typedef {object} Drag
 * @property {"move" | "turn" | "stretch" | "aim"} does
 * @property {Thing} from the thing as it was
 * @property {Spot} start
 * @property {Spot} [now] once the pointer has really moved
 */

const slip = 5; // pixels that a tap may wander
const turnBy = 15;
const smallestTerrain = 5;

let chosen = "";
/** @type {Drag | undefined} */
let drag;

const mode = () => document.querySelector("#modes :checked")?.getAttribute("value") ?? "move";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Marks what is chosen, with a grip to turn it by and, for terrain, one to stretch it by. */
function showChoice() {
  const thing = thingOf(chosen);
  const [list, landmark] = /** @type {HTMLInputElement[]} */ (["chosen", "landmark"].map((id) => document.getElementById(id)));
  if (list) list.value = thing ? chosen : "";
  if (landmark && landmark !== document.activeElement) landmark.value = thing?.name ?? "";
  if (thing) document.documentElement.dataset.chosen = thing.kind ? "terrain" : thing.since ? "piece figure" : "piece";
  else delete document.documentElement.dataset.chosen;

  const grips = sheet().querySelector(".grips") ?? sheet().appendChild(shape("g", { class: "grips", "data-keep": "" }));
  grips.replaceChildren();
  if (!thing) return;
  const box = elementOf(chosen)?.getBBox();
  const [x, y] = thing.kind ? [(thing.width * scale()) / 2, (thing.depth * scale()) / 2] : [(box?.width ?? 0) / 2 + 3, (box?.height ?? 0) / 2 + 3];
  const r = 11 * spotOf({ clientX: 0, clientY: 0 }).pixel;
  const frame = grips.appendChild(shape("g", { transform: `translate(${thing.x} ${thing.y}) rotate(${thing.facing})` }));
  frame.append(shape("rect", { x: -x, y: -y, width: 2 * x, height: 2 * y, rx: 5 }));
  if (mode() === "move") {
    frame.append(shape("path", { d: `M0 ${-y}v${-2 * r}` }), shape("circle", { cy: -y - 2.6 * r, r, "data-grip": "turn" }));
    if (thing.kind) frame.append(shape("circle", { cx: x + r / 2, cy: y + r / 2, r, "data-grip": "stretch" }));
  }
  if (drag?.does === "aim" && drag.now) grips.append(shape("path", { class: "pull", d: `M${thing.x} ${thing.y}L${drag.now.x} ${drag.now.y}` }));
}

/** @param {string} key */
function choose(key) {
  chosen = key;
  showChoice();
}

/**
 * @param {Thing | undefined} from
 * @param {Thing | undefined} to
 * @returns {boolean} whether an arrow was drawn
 */
function aim(from, to) {
  if (mode() === "move" || !from || !to || from.kind || to.kind || from.key === to.key) return false;
  draw(thisTurn(), `${mode()} ${from.id} ${to.id}`, () => draw(thisTurn(), `erase arrows ${from.id}`));
  say([`${from.name} ${mode() === "charge" ? "charged" : "shot at"} ${to.name}.`]);
  choose("");
  return true;
}

/** @param {PointerEvent} event */
function press(event) {
  if (!event.isPrimary) return cancel(); // two fingers zoom
  const grip = event.target instanceof Element ? event.target.getAttribute("data-grip") : null;
  const from = grip ? thingOf(chosen) : thingAt(event);
  if (!from) return choose("");
  const does = grip === "turn" || grip === "stretch" ? grip : mode() === "move" || from.kind ? "move" : "aim";
  drag = { does, from, start: spotOf(event) };
  easel().setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function pull(event) {
  const now = spotOf(event);
  if (!drag || (!drag.now && Math.hypot(now.x - drag.start.x, now.y - drag.start.y) < slip * now.pixel)) return;
  drag.now = now;
  const { from, start } = drag;
  const bearing = (Math.atan2(now.x - from.x, from.y - now.y) * 180) / Math.PI;
  if (drag.does === "move") show({ ...from, x: from.x + now.x - start.x, y: from.y + now.y - start.y });
  if (drag.does === "turn") show({ ...from, facing: 5 * Math.round(bearing / 5) });
  if (drag.does === "stretch") {
    const by = new DOMMatrix().rotate(-from.facing).transformPoint({ x: now.x - start.x, y: now.y - start.y });
    show(resized(from, from.width + (2 * by.x) / scale(), from.depth + (2 * by.y) / scale()));
  }
  choose(from.key);
}

/**
 * @param {Thing} terrain
 * @param {number} width
 * @param {number} depth
 */
function resized(terrain, width, depth) {
  const within = (/** @type {number} */ measure) => Math.max(smallestTerrain, Math.min(measure * scale(), sheet().viewBox.baseVal.width)) / scale();
  return { ...terrain, width: within(width), depth: within(depth) };
}

/** @param {PointerEvent} event */
function release(event) {
  if (!drag) return;
  const { does, from, now } = drag;
  drag = undefined;
  if (!now) return aim(thingOf(chosen), from) || choose(from.key);
  if (does === "aim") aim(from, thingAt(event));
  else change(thingOf(from.key) ?? from, from);
  showChoice();
}

function cancel() {
  if (drag?.now) show(drag.from);
  drag = undefined;
  showChoice();
}

/**
 * Carries terrain from the palette to the table.
 * @param {HTMLElement} button
 * @param {PointerEvent} start
 */
function carry(button, start) {
  const sample = /** @type {SVGElement} */ (button.querySelector("svg")?.cloneNode(true));
  sample.classList.add("carried");
  button.setPointerCapture(start.pointerId);
  button.onpointermove = ({ clientX, clientY }) => {
    if (!sample.isConnected && Math.hypot(clientX - start.clientX, clientY - start.clientY) < slip) return;
    document.body.append(sample);
    Object.assign(sample.style, { left: `${clientX}px`, top: `${clientY}px` });
  };
  button.onpointerup = button.onpointercancel = (end) => {
    button.onpointermove = button.onpointerup = button.onpointercancel = null;
    button.dataset.carried = sample.isConnected ? String(end.timeStamp) : "";
    if (sample.isConnected && end.type === "pointerup" && spotOf(end).inside) lay(button, spotOf(end));
    sample.remove();
  };
}

/**
 * @param {HTMLElement} button
 * @param {Spot} spot
 */
function lay({ dataset: { terrain: kind = "", size = "" } }, { x, y }) {
  const [width = 0, depth = 0] = size.split("x").map(Number);
  const id = `${kind}-${newKey().slice(0, 6)}`;
  const key = `terrain ${id}`;
  change({ key, id, kind, name: "", since: "0", x, y, facing: 0, width, depth, models: 0, size: 0 });
  onUndo(() => erase(id, "0"));
  choose(key);
}

/**
 * @param {string} word
 * @param {string} since
 * @param {() => void} [back]
 */
function erase(word, since, back) {
  draw(since, `erase ${word}`, back);
  choose("");
}

/** @type {Record<string, (thing: Thing) => void>} */
const tools = {
  left: (thing) => change({ ...thing, facing: thing.facing - turnBy }, thing),
  right: (thing) => change({ ...thing, facing: thing.facing + turnBy }, thing),
  loss: (thing) => count(thing, thing.models - 1),
  gain: (thing) => count(thing, thing.models + 1),
  destroy: (thing) => count(thing, 0),
  disarm: (thing) => draw(thisTurn(), `erase arrows ${thing.id}`),
  shrink: (thing) => change(resized(thing, thing.width / 1.2, thing.depth / 1.2), thing),
  grow: (thing) => change(resized(thing, thing.width * 1.2, thing.depth * 1.2), thing),
  erase: (thing) => {
    if (thing.kind) erase(quote(thing.id), thing.since, () => change(thing));
    else if (confirm(`Erase ${thing.name} from every turn?`)) erase(thing.id, thing.since);
  },
};

/**
 * @param {Element} _
 * @param {KeyboardEvent} event
 */
function nudge(_, event) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const thing = thingOf(chosen);
  if (!way || !thing) return;
  event.preventDefault();
  const [x = 0, y = 0] = way.map((sign) => sign * (event.shiftKey ? 50 : 10));
  change({ ...thing, x: thing.x + x, y: thing.y + y }, thing);
  showChoice();
}

export function startDrawing() {
  if (!document.getElementById("easel")) return;
  on("pointerdown", "#easel", Element, (_, event) => press(event));
  on("pointermove", "#easel", Element, (_, event) => event.isPrimary && pull(event));
  on("pointerup", "#easel", Element, (_, event) => release(event));
  on("pointercancel", "#easel", Element, cancel);
  on("keydown", "#easel", Element, nudge);
  on("pointerdown", "[data-terrain]", HTMLElement, carry);
  on("click", "[data-terrain]", HTMLElement, (button, event) => {
    if (event.timeStamp - Number(button.dataset.carried || -Infinity) < 100) return; // the end of a drag
    const { width, height } = sheet().viewBox.baseVal;
    lay(button, { x: width / 2, y: height / 2 });
    easel().scrollIntoView({ block: "nearest" });
  });
  on("click", "[data-tool]", HTMLElement, ({ dataset: { tool = "" } }) => {
    const thing = thingOf(chosen);
    if (tool === "undo" && !undo()) say(["There is nothing to take back on this page."]);
    else if (thing) tools[tool]?.(thing);
    showChoice();
  });
  on("change", "#modes", Element, () => choose(""));
  on("change", "#chosen", HTMLSelectElement, (list) => aim(thingOf(chosen), thingOf(list.value)) || choose(list.value));
  on("change", "#landmark", HTMLInputElement, (field) => {
    const thing = thingOf(chosen);
    if (thing?.kind) change({ ...thing, name: field.value.trim() }, thing);
  });
  document.addEventListener("refreshed", () => {
    showUnpainted();
    showChoice();
  });
  document.addEventListener("delivered", () => forgetUnpainted(drag?.from.key));
}
