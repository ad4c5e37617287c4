"""The ROS side of the runtime. Cores never import it."""
