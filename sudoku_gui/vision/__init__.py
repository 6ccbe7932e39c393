"""From a picture to a reading. Only ``sheet`` and ``calls`` import without the photo extra."""
