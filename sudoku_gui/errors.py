class UserError(Exception):
    """A failure that is no bug. Its message is a translated sentence, with cause and place."""
