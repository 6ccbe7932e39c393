"""One function for each format that can be exported, from puzzles to text."""
