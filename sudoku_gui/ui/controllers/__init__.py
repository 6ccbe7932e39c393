"""Features that have actions but no tab of their own."""
