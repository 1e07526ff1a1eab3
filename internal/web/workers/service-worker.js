// Answers from what the pages have stored, when the network does not. It stores nothing itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const slowNetwork = 4000;

/** @param {Request} request */
async function openPage(request) {
  const held = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  try {
    const fetched = fetch(request);
    if (!held) return await fetched;
    const response = await Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, slowNetwork, held))]);
    // A proxy may answer for a Skald that it cannot reach.
    return response.status >= 502 ? held : response;
  } catch {
    return held ?? openLatestGame(request);
  }
}

/** @param {Request} request */
async function openLatestGame(request) {
  const stored = await (await caches.open("skald")).keys();
  const game = stored.filter(({ url }) => new URL(url).pathname.startsWith("/c/")).at(-1);
  if (!game) return Response.error();
  return Response.redirect(game.url + (new URL(request.url).pathname === "/" ? "" : "#away"));
}

/** @param {Request} request */
async function openFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (/^\/(assets|engine)\//.test(new URL(request.url).pathname)) event.respondWith(openFile(request));
});
