"""Quality of service for each kind of topic."""

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

# Volatile, because a transient-local subscriber rejects a default publisher.
EVENTS = QoSProfile(depth=100)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# For a topic with a state for each seat, where more than the newest message counts.
LATCHED_EVENTS = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# An action's goals, results and cancels come a class at a time.
ACTION = {f"{part}_service_qos_profile": EVENTS for part in ("goal", "result", "cancel")}
# Chunks come in bursts, and a lost one would change the words.
AUDIO = QoSProfile(depth=5000)
# Best effort accepts any driver's publisher, and only the newest reading matters.
SENSOR = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
