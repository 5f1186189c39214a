// Runs the engine that this worker is named after. Its first message is the compiled engine, and
// after that it is JSON in, JSON out, and `null` on a failure.

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {{ default: (options: object) => Promise<unknown>, handle: (request: Uint8Array) => string }} */
  const engine = await import(new URL(`../engines/${self.name}.js`, import.meta.url).href);
  await engine.default({ module_or_path: module });
  // A panic or a lack of memory is thrown, and reaches the page as the worker's error.
  self.onmessage = ({ data }) => postMessage(engine.handle(new TextEncoder().encode(data)));
}

self.onmessage = ({ data }) =>
  start(data).then(
    () => postMessage("ready"),
    () => postMessage(null),
  );
