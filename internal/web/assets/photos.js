// A photo is shrunk on the phone, which spares the wifi and leaves its metadata behind.
import { on } from "./dom.js";
import { post } from "./outbox.js";
import { fieldsOf } from "./send.js";

const longest = 2048;
const quality = 0.88;

/**
 * @param {File} file
 * @returns {Promise<Blob>} the file itself if the browser cannot read it, so that the server says why
 */
async function shrink(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return file;
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const brush = canvas.getContext("2d");
  if (!brush) return file;
  brush.fillStyle = "white";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", quality));
}

/** @param {HTMLInputElement} input */
async function addPhotos(input) {
  if (!input.form) return;
  const url = input.form.getAttribute("action") ?? "";
  const fields = fieldsOf(input.form, null);
  // The turn is the one that the phone shows now, however late the photo arrives.
  if (!fields.has("at")) fields.set("at", document.getElementById("stage")?.dataset.at ?? "");
  const files = [...(input.files ?? [])].sort((a, b) => a.lastModified - b.lastModified);
  input.value = "";
  for (const file of files) await post(url, fields, file.name, await shrink(file));
}

/** @param {HTMLInputElement} input */
async function shrinkInPlace(input) {
  const file = input.files?.[0];
  if (!file) return;
  const small = await shrink(file);
  if (small === file || input.files?.[0] !== file) return;
  const chosen = new DataTransfer();
  chosen.items.add(new File([small], file.name, { type: small.type }));
  input.files = chosen.files;
}

export function startPhotos() {
  on("change", "form[data-photos] input[type=file]", HTMLInputElement, addPhotos);
  on("change", "input[data-shrink]", HTMLInputElement, shrinkInPlace);
}
