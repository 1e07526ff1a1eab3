// The things on the drawing page's table. The server paints them; a change shows here at once, and is sent as a picture line.
import { post } from "./outbox.js";
import { fieldsOf } from "./send.js";

/** @typedef {{x: number, y: number}} Spot in the drawing's own units */

/**
 * A unit, a marker or terrain.
 * @typedef {object} Thing
 * @property {string} key "piece ID" or "terrain ID"
 * @property {string} id
 * @property {string} kind of terrain; empty for a piece
 * @property {string} name
 * @property {string} since the moment at which terrain or a figure was added
 * @property {number} x
 * @property {number} y
 * @property {number} facing
 * @property {number} width of terrain, in the table's measure
 * @property {number} depth
 * @property {number} models
 * @property {number} size
 */

const fingerWidth = 24;

/** @type {Map<string, Thing>} changes that the server has not painted yet */
const unpainted = new Map();
/** @type {(() => void)[]} */
const undoing = [];

export const easel = () => /** @type {HTMLElement} */ (document.getElementById("easel"));
export const sheet = () => /** @type {SVGSVGElement} */ (easel().querySelector("svg"));
export const scale = () => Number(sheet().querySelector(".table")?.getAttribute("data-scale"));
export const thisTurn = () => easel().dataset.at ?? "";

/** @param {string} word */
export const quote = (word) => `"${word.replaceAll('"', '""')}"`;

/** @param {number} measure */
const round = (measure) => Math.round(measure * 100) / 100;

/** @returns {Map<string, SVGGElement>} by key */
function elements() {
  const all = /** @type {NodeListOf<SVGGElement>} */ (sheet().querySelectorAll(".piece, .terrain"));
  return new Map([...all].map((element) => [`${element.classList[0]} ${element.dataset.key}`, element]));
}

/** @param {string} key */
export const elementOf = (key) => elements().get(key);

/**
 * @param {string} key
 * @returns {Thing | undefined}
 */
export function thingOf(key) {
  const element = elementOf(key);
  if (!element || unpainted.has(key)) return unpainted.get(key);
  const [x = 0, y = 0, facing = 0] = (element.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
  const { key: id = "", kind = "", name = "", since = "", width, depth, models, size } = element.dataset;
  return { key, id, kind, name, since, x, y, facing, width: Number(width), depth: Number(depth), models: Number(models), size: Number(size) };
}

/**
 * Finds where a pointer is, however the drawing is zoomed or boxed in.
 * @param {{clientX: number, clientY: number}} pointer
 * @returns {Spot & {pixel: number, inside: boolean}} with the size of a screen's pixel
 */
export function spotOf({ clientX, clientY }) {
  const [frame, { width, height }] = [sheet().getBoundingClientRect(), sheet().viewBox.baseVal];
  const pixel = Math.max(width / frame.width, height / frame.height);
  const x = (clientX - frame.x - frame.width / 2) * pixel + width / 2;
  const y = (clientY - frame.y - frame.height / 2) * pixel + height / 2;
  return { x, y, pixel, inside: x >= 0 && y >= 0 && x <= width && y <= height };
}

/**
 * Finds what a pointer means. A piece within a finger's width comes before the terrain that it stands on.
 * @param {{clientX: number, clientY: number}} pointer
 */
export function thingAt(pointer) {
  const spot = spotOf(pointer);
  const touched = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest(".piece, .terrain");
  const things = [...elements()].flatMap(([key, element]) => {
    const thing = thingOf(key);
    if (!thing) return [];
    const pixels = Math.hypot(thing.x - spot.x, thing.y - spot.y) / spot.pixel;
    if (element === touched) return [{ thing, away: thing.kind ? fingerWidth : 0 }];
    return pixels < fingerWidth ? [{ thing, away: thing.kind ? fingerWidth + pixels : pixels }] : [];
  });
  return things.sort((a, b) => a.away - b.away)[0]?.thing;
}

/**
 * Shows a thing as it is to be, within the table's edges.
 * @param {Thing} thing
 */
export function show(thing) {
  const { width, height } = sheet().viewBox.baseVal;
  const [x, y] = [Math.max(0, Math.min(thing.x, width - 1)), Math.max(0, Math.min(thing.y, height - 1))];
  const shown = { ...thing, x, y, facing: ((Math.round(thing.facing) % 360) + 360) % 360 };
  unpainted.set(thing.key, shown);
  const element = elementOf(thing.key);
  const stretch = thing.kind ? ` scale(${thing.width / Number(element?.dataset.width)} ${thing.depth / Number(element?.dataset.depth)})` : "";
  element?.setAttribute("transform", `translate(${x} ${y}) rotate(${shown.facing})${stretch}`);
  for (const name of sheet().querySelectorAll(".name")) {
    if (name.getAttribute("data-key") === thing.id) name.setAttribute("transform", `translate(${x} ${y + Number(element?.dataset.reach) + 18})`);
  }
  return shown;
}

/** A page that is fetched meanwhile must not throw a piece back. */
export const showUnpainted = () => [...unpainted.values()].forEach(show);

/** @param {string} [held] the key of what a finger is still moving */
export function forgetUnpainted(held) {
  for (const key of unpainted.keys()) if (key !== held) unpainted.delete(key);
}

/**
 * @param {string} at
 * @param {string} line
 * @param {() => void} [undo]
 */
export function draw(at, line, undo) {
  const fields = fieldsOf(document.createElement("form"), null);
  fields.set("at", at);
  fields.set("lines", line);
  post(easel().dataset.action ?? "", fields, "A change to the drawing");
  if (undo) onUndo(undo);
}

/** @param {() => void} undo */
export const onUndo = (undo) => undoing.push(undo);

/** @returns {boolean} whether there was anything to take back */
export function undo() {
  const last = undoing.pop();
  last?.();
  return last !== undefined;
}

/**
 * Puts a thing somewhere. Terrain is changed for the whole game, and a piece for this turn.
 * @param {Thing} to
 * @param {Thing} [from] what undoing goes back to
 */
export function change(to, from) {
  const thing = show(to);
  const place = `${round(thing.x / scale())},${round(thing.y / scale())}`;
  const back = from && (() => change(from));
  if (!thing.kind) return draw(thisTurn(), `move ${thing.id} ${place} facing=${thing.facing}`, back);
  const [size, name] = [`${round(thing.width)}x${round(thing.depth)}`, thing.name ? ` name=${quote(thing.name)}` : ""];
  draw(thing.since, `terrain ${thing.kind} ${place} ${size} facing=${thing.facing} id=${quote(thing.id)}${name}`, back);
}

/**
 * @param {Thing} piece
 * @param {number} models
 * @param {boolean} undoable
 */
export function count(piece, models, undoable = true) {
  if (models < 0 || models > piece.size || models === piece.models) return;
  show({ ...piece, models });
  draw(thisTurn(), `models ${piece.id} ${models}`, undoable ? () => count({ ...piece, models }, piece.models, false) : undefined);
}
