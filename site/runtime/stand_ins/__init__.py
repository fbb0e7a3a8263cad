"""Small modules shipped in place of large ones that Pyodide imports at its start and we never use.

The page's Python is plain calls: it is never handed a promise and never installs a package.
"""
