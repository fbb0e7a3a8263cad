import { hooks } from "@pyscript/core";

// PyScript makes this hook into a function from text, which our Content-Security-Policy forbids.
hooks.worker.onBeforeRunAsync.clear();
