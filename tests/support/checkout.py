"""A second checkout, for building something other than dist/site."""

import shutil

from builder.paths import CACHE, NODE_MODULES, ROOT


def copy_checkout(folder, cached=("*",)):
    """It shares the npm packages, and starts with those entries of the build's cache."""
    leave = shutil.ignore_patterns(".cache", ".git", ".venv", "dist", "node_modules", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=leave)
    (folder / "site" / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)
    (folder / ".cache" / "build").mkdir(parents=True)
    for entry in (entry for pattern in cached for entry in (CACHE / "build").glob(pattern)):
        shutil.copy(entry, folder / ".cache" / "build")
    return folder
