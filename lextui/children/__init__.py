"""Children as records and as arrays; their edits, the journal, and saved profiles."""
