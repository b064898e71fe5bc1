"""From public sources to language packs."""
