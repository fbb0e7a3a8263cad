"""All that is stored or sent, and must open in every later release: see docs/formats.md."""
