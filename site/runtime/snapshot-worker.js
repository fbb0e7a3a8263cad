// Makes the snapshot away from the page, so that no tap waits for it. Answers null if it cannot.
import { gunzipped, startPython } from "./python.js";
import { pagesInUse, withoutZeros } from "./sparse.js";

const url = (name) => new URL(name, import.meta.url).href;
const zipOf = async (name) => gunzipped((await fetch(url(FILES[name]))).body);

async function make() {
  let atFirst;
  const python = await startPython(
    {
      wasm: fetch(url(FILES.wasm)).then(async (wasm) =>
        WebAssembly.compile(await wasm.arrayBuffer()),
      ),
      emscripten: import(url(FILES.emscripten)),
      stdlib: zipOf("stdlib"),
      app: zipOf("app"),
    },
    { _makeSnapshot: true },
    (memory) => {
      atFirst = pagesInUse(memory);
    },
  );
  python.runPython("import runtime.snapshot");
  const snapshot = await withoutZeros(python.makeMemorySnapshot(), atFirst).arrayBuffer();
  postMessage(snapshot, [snapshot]);
}

make().catch(() => postMessage(null));
