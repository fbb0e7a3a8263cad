// PyScript would write its Python package to disk and compile it on each start. Ours is in the zip.
export const stdlib = "import pyscript\n";
export const optional = "";
