"""All that bends Pyodide or PyScript, or rests on a private part of them."""
