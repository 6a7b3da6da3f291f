// The engine's web worker: UCI, one line a message. Lines may be sent before it has loaded.

/** @typedef {{ hear(line: string): void }} EngineSession */
/**
 * What wasm-bindgen's script declares.
 * @typedef {((from: { module_or_path: WebAssembly.Module }) => Promise<unknown>)
 *   & { EngineSession: { open(weights: Uint8Array, model: Uint8Array, openings: Uint8Array): EngineSession | undefined } }} Bindings
 */

// The smallest module with a SIMD instruction: one function that makes a v128.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`The engine cannot load ${file}: status ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string} build */
async function compile(build) {
  return WebAssembly.compile(await download(`kibitz-worker-${build}_bg.wasm`));
}

/**
 * A worker can import only one build's bindings, so the check runs with imports that do nothing.
 * @param {WebAssembly.Module} module
 */
async function computesCorrectly(module) {
  const idle = new Proxy({}, { get: () => () => {} });
  const instance = await WebAssembly.instantiate(module, new Proxy({}, { get: () => idle }));
  return /** @type {() => number} */ (instance.exports.computes_correctly)() === 1;
}

/** The SIMD build, unless the browser lacks SIMD or gets it wrong. */
async function chooseBuild() {
  if (WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    const module = await compile("simd");
    if (await computesCorrectly(module).catch(() => false)) return { build: "simd", module };
  }
  return { build: "plain", module: await compile("plain") };
}

/** @returns {Promise<EngineSession>} */
async function load() {
  const data = Promise.all(["network.bin", "model.bin", "openings.bin"].map(async (file) => new Uint8Array(await download(file))));
  const [[weights, model, openings], { build, module }] = await Promise.all([data, chooseBuild()]);
  importScripts(`kibitz-worker-${build}.js`);
  /** @type {Bindings} */
  // @ts-expect-error The script just imported declares it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: module });
  const session = bindings.EngineSession.open(weights, model, openings);
  if (!session) throw new Error("The engine's network.bin is damaged");
  return session;
}

/**
 * A rejected promise never reaches the page, but an error thrown from a timer does.
 * @param {unknown} error
 */
function raise(error) {
  setTimeout(() => {
    throw error;
  });
}

const loading = load().catch(raise);

self.onmessage = async ({ data }) => {
  const session = await loading;
  const line = String(data);
  if (line.trim() === "quit") return close();
  try {
    session?.hear(line);
  } catch (error) {
    raise(error);
  }
};
