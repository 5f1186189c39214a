// Runs the engine that this worker is named after: JSON in, JSON out, and `null` on a failure.

/** @param {string} address */
async function unpacked(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const code = await response.blob();
  // Some hosts send a .gz file so that the browser has unpacked it already.
  const [first] = new Uint8Array(await code.slice(0, 1).arrayBuffer());
  const stream = first === 0x1f ? code.stream().pipeThrough(new DecompressionStream("gzip")) : code.stream();
  return new Response(stream).arrayBuffer();
}

async function start() {
  const address = new URL(`../engines/${self.name}`, import.meta.url).href;
  /** @type {[{ default: (options: object) => Promise<unknown>, handle: (request: Uint8Array) => string }, ArrayBuffer]} */
  const [engine, code] = await Promise.all([import(`${address}.js`), unpacked(`${address}.wasm.gz`)]);
  await engine.default({ module_or_path: code });
  // A panic or a lack of memory is thrown, and reaches the page as the worker's error.
  self.onmessage = ({ data }) => postMessage(engine.handle(new TextEncoder().encode(data)));
}

start().then(
  () => postMessage("ready"),
  () => postMessage(null),
);
