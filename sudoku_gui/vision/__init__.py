"""From a picture to a reading. Only ``sheet`` may be imported without the ``photo`` extra."""
