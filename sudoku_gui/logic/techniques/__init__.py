"""One module for each family. Each lists its own in ``TECHNIQUES``."""
