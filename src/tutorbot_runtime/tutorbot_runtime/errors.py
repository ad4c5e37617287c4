"""The error that is shown to users as one line."""

import errno

_CURES = {
    errno.ENOSPC: "free some space on the disk",
    errno.EDQUOT: "free some space on the disk",
    errno.EROFS: "use a folder that you can write (TUTORBOT_HOME moves your data)",
    errno.EACCES: "check its permissions, or use another folder",
}


class UserError(Exception):
    """Something a user can put right. The message names the cause and any cure."""


def cause_and_cure(error: OSError) -> str:
    cause, cure = error.strerror or str(error), _CURES.get(error.errno or 0)
    return f"{cause}: {cure}" if cure else cause
