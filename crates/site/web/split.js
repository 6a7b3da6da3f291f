// Loads the app's later modules. The build adds an export for each `#[wasm_split]` name.

// @ts-expect-error The build writes it.
import { initSync } from "./kibitz.js";

/**
 * Does a job once for each file, unless it fails.
 * @template T
 * @param {(file: string) => Promise<T>} job
 */
function once(job) {
  /** @type {Map<string, Promise<T>>} */
  const begun = new Map();
  return (/** @type {string} */ file) => {
    const result = begun.get(file) || job(file);
    begun.set(file, result);
    result.catch(() => begun.delete(file));
    return result;
  };
}

const compile = once(async (file) => {
  const reply = await fetch(new URL(file, import.meta.url));
  return WebAssembly.compile(await reply.arrayBuffer());
});

const link = once(async (file) => WebAssembly.instantiate(await compile(file), { main: initSync(), __wasm_split: initSync() }));

/** @type {Set<string>} */
export const files = new Set();

/** @param {string[]} needed */
export function loader(needed) {
  needed.forEach((file) => files.add(file));
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    const failed = (/** @type {unknown} */ error) => (console.error(error), false);
    const loaded = await Promise.all(needed.map(link)).then(() => true, failed);
    initSync().__indirect_function_table.get(callback)(data, loaded);
  };
}

// Someone who has been here before, or comes by a link, cannot begin without it.
if ("awaited" in document.documentElement.dataset) compile("split_storage.wasm");
