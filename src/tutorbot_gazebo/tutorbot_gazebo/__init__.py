"""The classroom, and the relay that stands in for ros_gz_bridge."""
