"""The documents that the page stores and exports, pure. They must open in every later release."""
