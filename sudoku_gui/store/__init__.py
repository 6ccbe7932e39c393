"""The puzzle library, in SQLite. docs/library.md describes its format."""
