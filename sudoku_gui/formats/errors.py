class ReadError(ValueError):
    """Input that is not a puzzle. The message is a translated sentence with cause and place."""
