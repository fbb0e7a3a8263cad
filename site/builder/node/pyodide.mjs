// Calls one function of a Python script in Pyodide, and prints its answer.
import { loadPyodide } from "pyodide";
import { job } from "./job.mjs";

const python = await loadPyodide({ stdLibURL: job.stdlib, env: { PYTHONHASHSEED: "0" } });
python.runPython(job.script);
process.stdout.write(python.globals.get(job.call)(job.argument));
