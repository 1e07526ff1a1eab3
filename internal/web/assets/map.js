import { on } from "./dom.js";
import { refresh } from "./live.js";

/** The slider changes the address, and the server draws that stop. The last has no number, so that it follows the war. */
export function startMap() {
  on("input", "#stops [type=range]", HTMLInputElement, (slider) => {
    const address = new URL(location.href);
    if (slider.value === slider.max) address.searchParams.delete(slider.name);
    else address.searchParams.set(slider.name, slider.value);
    history.replaceState(null, "", address);
    refresh();
  });
  // A slider that has been moved would stay put when a new round moves its end.
  document.addEventListener("refreshed", () => {
    const slider = document.querySelector("#stops [type=range]");
    if (slider instanceof HTMLInputElement && !new URL(location.href).searchParams.has(slider.name)) slider.value = slider.max;
  });
}
