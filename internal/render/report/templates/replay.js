// @ts-check
// The report tells every turn. This replays them one at a time.

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [battle, back, play, next, moment, all] = ["battle", "back", "play", "next", "moment", "all"].map(control);
const turns = [...battle.querySelectorAll(".turn")];
const last = turns.length - 1;
let timer = 0;

/** @param {number} wanted */
function show(wanted) {
  const index = Math.max(0, Math.min(wanted, last));
  const before = battle.querySelector(".stepping .now");
  turns.forEach((turn, i) => turn.classList.toggle("now", i === index));
  moment.valueAsNumber = index;
  moment.ariaValueText = turns[index].querySelector("h3")?.textContent ?? "";
  back.ariaDisabled = String(index === 0);
  next.ariaDisabled = String(index === last);
  battle.classList.toggle("stepping", !all.checked);
  if (before && before !== turns[index] && !matchMedia("(prefers-reduced-motion)").matches) glide(before, turns[index]);
}

/**
 * @param {Element} turn
 * @returns {Map<string, {element: Element, transform: string}>} its pieces and their names
 */
function movable(turn) {
  return new Map([...turn.querySelectorAll("svg [data-key][transform]")].map((element) => {
    const parts = element instanceof SVGGElement ? [...element.transform.baseVal] : [];
    const transform = String(parts.reduce((all, part) => all.multiply(part.matrix), new DOMMatrix()));
    return [`${element.classList[0]} ${element.getAttribute("data-key")}`, { element, transform }];
  }));
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function glide(from, to) {
  const was = movable(from);
  for (const [key, { element, transform }] of movable(to)) {
    element.animate({ transform: [was.get(key)?.transform ?? transform, transform] }, { duration: 700, easing: "ease-in-out" });
  }
}

function stop() {
  clearInterval(timer);
  timer = 0;
  play.textContent = "Play";
}

/** @param {number} by */
function step(by) {
  const reading = all.checked;
  all.checked = false;
  show(moment.valueAsNumber + by);
  if (reading) battle.scrollIntoView();
}

function start() {
  step(moment.valueAsNumber === last ? -last : 1);
  play.textContent = "Pause";
  timer = setInterval(() => {
    step(1);
    if (moment.valueAsNumber === last) stop();
  }, 2600);
}

/** @param {string} hash of a score's cause, whose turn must be shown first */
function reveal(hash) {
  const action = document.getElementById(hash.slice(1));
  const turn = action?.closest(".turn");
  if (action && turn) {
    stop();
    show(turns.indexOf(turn));
    action.closest("details")?.setAttribute("open", "");
    action.scrollIntoView({ block: "center" });
  }
}

back.onclick = () => (stop(), step(-1));
next.onclick = () => (stop(), step(1));
moment.oninput = () => (stop(), step(0));
all.onchange = () => (stop(), show(moment.valueAsNumber));
play.onclick = () => (timer ? stop() : start());
document.onkeydown = (event) => {
  if (event.target === moment || event.altKey || event.metaKey) return;
  if (event.key === "ArrowLeft") back.click();
  if (event.key === "ArrowRight") next.click();
};
document.querySelectorAll("a").forEach((link) => link.addEventListener("click", () => reveal(link.hash)));

moment.max = String(last);
control("replay").hidden = false;
show(0);
reveal(location.hash);
