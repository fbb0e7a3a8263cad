// Starts Pyodide on files that are already on their way. The page and the snapshot worker share it.
import { loadPyodide } from "pyodide";
import { handOver } from "./stand_ins/pyodide-loading.js";

const APP = "/lib/app.zip";

/** `files` holds promises: the compiled wasm, Emscripten's module, and the bytes of two zips. */
export async function startPython(files, options = {}) {
  const failure = handOver(files);
  const [python, app] = await Promise.race([
    Promise.all([
      loadPyodide({
        indexURL: new URL(".", import.meta.url).href,
        createPyodideModule: (await files.emscripten).default,
        lockFileContents: { info: { abi_version: PYODIDE_ABI }, packages: {} },
        ...options,
      }),
      files.app,
      files.stdlib,
    ]),
    failure,
  ]);
  python.FS.writeFile(APP, app, { canOwn: true });
  const { path } = python._api.sys;
  if (!path.includes(APP)) path.append(APP);
  return python;
}
