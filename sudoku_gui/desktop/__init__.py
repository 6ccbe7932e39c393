"""The desktop outside the window: its menu, its file types and its own message boxes."""
