"""What a learner does in a lesson. Each kind is found by an entry point."""

from functools import cache
from typing import TYPE_CHECKING

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.plugins import Plugins

if TYPE_CHECKING:
    from tutorbot_tutor.activities.base import Activity

ACTIVITIES = Plugins[type["Activity"]]("tutorbot.activities", "activity")


@cache
def activity(kind: str) -> "Activity":
    """A record may name one that is no longer installed, which is then passed over."""
    # Here, since a lesson's schema needs this module, and the base class needs lessons.
    from tutorbot_tutor.activities.base import Activity

    try:
        return ACTIVITIES.load(kind)()
    except UserError:
        return Activity()
