import { on } from "./dom.js";
import { say } from "./toast.js";

/** @param {string} name a piece's id, or the name of one of the page's own sheets */
function openSheet(name) {
  const sheets = [...document.querySelectorAll("dialog")];
  for (const sheet of sheets) sheet.close();
  sheets.find((sheet) => sheet.dataset.key === name)?.showModal();
}

/**
 * Plain http has no clipboard API, so the text is selected and copied the old way.
 * If that fails too, it is left in view and selected.
 * @param {HTMLElement} button
 */
function copy(button) {
  const field = button.closest(".copy")?.querySelector("textarea, input");
  if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
  if (field.dataset.address) field.value = new URL(field.dataset.address, location.href).href;
  field.hidden = false;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  say([document.execCommand("copy") ? "Copied." : "The text is selected: copy it from here."]);
}

/**
 * Adds up the points of what is ticked on a roster. The server has the last word on them.
 * @param {HTMLFormElement} form
 */
function addUp(form) {
  let points = 0;
  for (const tick of form.querySelectorAll("input[data-cost]:checked")) {
    const models = tick.closest(".row")?.querySelector("input[type=number]");
    const share = models instanceof HTMLInputElement && models.value ? models.valueAsNumber / Number(models.max) : 1;
    points += Number(tick.getAttribute("data-cost")) * share;
  }
  form.querySelector("output")?.replaceChildren(String(Math.round(points * 100) / 100));
}

export function startControls() {
  on("input", ".army-pick", HTMLFormElement, addUp);
  document.addEventListener("refreshed", () => [...document.forms].filter((form) => form.matches(".army-pick")).forEach(addUp));
  on("click", "[data-piece]", Element, (piece) => openSheet("piece " + piece.getAttribute("data-piece")));
  on("keydown", "g[data-piece]", Element, (piece, event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    openSheet("piece " + piece.getAttribute("data-piece"));
  });
  on("click", "[data-opens]", HTMLElement, (button) => openSheet(button.dataset.opens ?? ""));
  // A dialog's content fills it, so a click on the dialog itself is one on its backdrop.
  on("click", "dialog", HTMLDialogElement, (sheet, event) => event.target === sheet && sheet.close());
  on("click", "[data-copy]", HTMLElement, copy);
  on("click", "[data-print]", HTMLElement, () => print());
}
