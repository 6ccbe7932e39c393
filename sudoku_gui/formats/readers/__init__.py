"""One module for each family of formats. ``choose`` picks among them by content."""
