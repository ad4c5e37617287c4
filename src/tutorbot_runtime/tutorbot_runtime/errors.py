"""The error that is shown to users as one line."""


class UserError(Exception):
    """Something a user can put right. The message names the cause and any cure."""
