// The build points Pyodide's own `fetch` and `instantiateStreaming` here. Left to itself it shows
// no progress, needs the host to know the wasm type, and waits for ever if the wasm fails.
let files;
let reject;

/** Returns a promise that only ever fails. */
export function handOver(given) {
  files = given;
  return new Promise((_, fail) => {
    reject = fail;
  });
}

export async function pyodideFetch(url) {
  return {
    ok: true,
    arrayBuffer: async () => String(url).endsWith(".zip") && files.stdlib,
  };
}

export async function pyodideInstantiate(_, imports) {
  try {
    const module = await files.wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    reject(error);
    throw error;
  }
}
