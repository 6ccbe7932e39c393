"""Windows of their own. Each is imported when first opened, to keep launch quick."""
