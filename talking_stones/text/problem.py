"""The one error that is meant for players' eyes."""


class Problem(Exception):
    """Something a player can put right. Its text is a translated sentence that names the cause."""
