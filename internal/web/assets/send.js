/**
 * The server's answer to a form.
 * @typedef {object} Reply
 * @property {string} [to] the page to go to
 * @property {string[]} [says] what happened
 * @property {string[]} [warnings] about a tap
 * @property {string} [html] something to show in the form, such as a preview
 * @property {string} [refusal] why nothing happened
 */

/** A key by which the server knows a retry. Plain http has no crypto.randomUUID, but it has this. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}

/**
 * Posts a form. Null means that there is no telling whether it landed: send it again with the same key.
 * @param {string} url
 * @param {FormData | URLSearchParams} body
 * @param {string} key
 * @param {number} patience in milliseconds
 * @returns {Promise<Reply | null>}
 */
export async function send(url, body, key, patience) {
  try {
    const headers = { Accept: "application/json", "Idempotency-Key": key };
    const response = await fetch(url, { method: "POST", body, headers, signal: AbortSignal.timeout(patience) });
    if (response.status >= 502 || response.status === 408 || response.status === 429) return null;
    // The server's guards answer with a problem document. A wifi's sign-in page is no JSON at all.
    /** @type {Reply & {detail?: string}} */
    const reply = await response.json();
    return response.ok ? reply : { refusal: reply.refusal ?? reply.detail ?? response.statusText };
  } catch {
    return null;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
export function fieldsOf(form, button) {
  const fields = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  // After a restore a game's id may be another's, and what has waited must not land there.
  const origin = document.getElementById("page")?.dataset.origin;
  if (origin) fields.set("origin", origin);
  return fields;
}

/** @param {FormData} fields */
export function encoded(fields) {
  return new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
}
