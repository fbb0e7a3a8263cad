"""localStorage made safe, the list of documents in it, and Export, Import and Erase."""
