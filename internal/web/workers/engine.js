// Runs the rules engine away from the page, which stays quick meanwhile. The build puts the engine's files beside this one.

/** @type {{Go: any, draw?: (request: string) => string}} what wasm_exec.js and the engine add to the worker */
const go = /** @type {any} */ (self);

async function load() {
  importScripts("wasm_exec.js");
  const runtime = new go.Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("skald.wasm"), runtime.importObject);
  runtime.run(instance);
  onmessage = ({ data }) => postMessage({ drawing: go.draw?.(data) });
  return ["engine.js", "wasm_exec.js", "skald.wasm"].map((name) => new URL(name, location.href).href);
}

load().then(
  (files) => postMessage({ files }),
  () => postMessage({}), // the network went, or the browser cannot run it
);
