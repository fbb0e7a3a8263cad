// Makes the snapshot away from the page, so that no tap waits for it. Answers with its size.
import { startPython } from "./python.js";
import { withoutZeros } from "./sparse.js";

const url = (name) => new URL(name, import.meta.url).href;
const bytesOf = async (name) => new Uint8Array(await (await fetch(url(name))).arrayBuffer());

addEventListener("message", async ({ data: { cache, key } }) => {
  try {
    const files = {
      wasm: bytesOf(FILES.wasm).then(WebAssembly.compile),
      emscripten: import(url(FILES.emscripten)),
      stdlib: bytesOf(FILES.stdlib),
      app: bytesOf(FILES.app),
    };
    const python = await startPython(files, { _makeSnapshot: true });
    python.runPython("import shell.snapshot");
    const snapshot = withoutZeros(python.makeMemorySnapshot());
    await caches.delete(cache);
    await (await caches.open(cache)).put(key, new Response(snapshot));
    postMessage(snapshot.size);
  } catch {
    postMessage(0);
  }
});
