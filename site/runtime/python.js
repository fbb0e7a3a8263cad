// Starts Pyodide on files that are already on their way. The page and the snapshot worker share it.
import { loadPyodide } from "pyodide";
import { handOver } from "./stand_ins/pyodide-loading.js";

/**
 * `files` holds promises: the compiled wasm, Emscripten's module, and the bytes of the library and
 * the app. `withMemory` is given Python's memory while it is new.
 */
export async function startPython(files, options = {}, withMemory = () => {}) {
  const failure = handOver(files);
  const { default: create } = await files.emscripten;
  const createPyodideModule = (settings) =>
    create(Object.assign(settings, { onRuntimeInitialized: () => withMemory(settings.HEAP8) }));
  const [python, app] = await Promise.race([
    Promise.all([
      loadPyodide({
        indexURL: new URL(".", import.meta.url).href,
        createPyodideModule,
        lockFileContents: { info: { abi_version: PYODIDE_ABI }, packages: {} },
        ...options,
      }),
      files.app,
      files.stdlib,
    ]),
    failure,
  ]);
  if (!options._loadSnapshot) python.pyimport("sitecustomize").add_app(app); // a snapshot has it
  return python;
}
