"""Words, categories, layers and language packs."""
