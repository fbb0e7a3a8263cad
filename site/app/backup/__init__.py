"""Export, Import and Erase, and the list of all the documents that they go through."""
