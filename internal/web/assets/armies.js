// The report form asks about the units of whichever players are chosen in it.
import { morph, on } from "./dom.js";

let asked = "";

async function showArmies() {
  const fates = document.getElementById("fates");
  const form = fates?.closest("form");
  if (!fates || !form || !form.querySelector("select[name^=player]")) return;
  const chosen = [...new FormData(form)].filter(([name, value]) => /^player\d+$/.test(name) && value !== "");
  const address = `${fates.dataset.from}?${new URLSearchParams(chosen.map(([, value]) => ["player", String(value)]))}`;
  if (address === asked) return;
  asked = address;
  const response = await fetch(address).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (address !== asked) return;
  // Without an answer the game's own page asks later.
  if (!response?.ok) asked = "";
  const fresh = /** @type {HTMLElement} */ (fates.cloneNode());
  fresh.innerHTML = html;
  morph(fates, fresh);
}

export function startArmies() {
  on("change", "select[name^=player]", HTMLSelectElement, showArmies);
  showArmies();
}
