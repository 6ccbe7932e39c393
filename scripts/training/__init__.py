"""Rebuilds the digit model; run it with scripts/train."""
