#!/bin/bash
set -e
# shellcheck source=/dev/null
source /opt/tutorbot/install/setup.bash --
exec "$@"
