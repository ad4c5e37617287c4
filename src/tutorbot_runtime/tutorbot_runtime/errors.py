"""The error that is shown to users as one line."""

import errno

_MORE_SPACE = "free some space on the disk"
_ANOTHER_FOLDER = "use a folder that you can write (TUTORBOT_HOME moves your data)"
_CURES = {
    errno.ENOSPC: _MORE_SPACE,
    errno.EDQUOT: _MORE_SPACE,
    errno.EROFS: _ANOTHER_FOLDER,
    errno.ENOTDIR: _ANOTHER_FOLDER,
    errno.EACCES: f"check its permissions, or {_ANOTHER_FOLDER}",
}


class UserError(Exception):
    """Something a user can put right. The message names the cause and any cure."""


def cause_and_cure(error: OSError) -> str:
    cause, cure = error.strerror or str(error), _CURES.get(error.errno or 0)
    return f"{cause}: {cure}" if cure else cause
