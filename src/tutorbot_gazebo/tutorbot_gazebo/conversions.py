"""Each function fills its second message from its first, as ros_gz_bridge does."""

from typing import Any


def clock(gz: Any, ros: Any) -> None:
    ros.clock.sec, ros.clock.nanosec = gz.sim.sec, gz.sim.nsec


def image(gz: Any, ros: Any) -> None:
    """The classroom's cameras are all RGB."""
    _header(gz, ros)
    ros.width, ros.height, ros.step, ros.encoding = gz.width, gz.height, gz.step, "rgb8"
    ros.data.frombytes(gz.data)


def joint_state(gz: Any, ros: Any) -> None:
    _header(gz, ros)
    for joint in gz.joint:
        axis = joint.axis1
        ros.name.append(joint.name)
        ros.position.append(axis.position)
        ros.velocity.append(axis.velocity)


def scan(gz: Any, ros: Any) -> None:
    _header(gz, ros)
    ros.angle_min, ros.angle_max, ros.angle_increment = gz.angle_min, gz.angle_max, gz.angle_step
    ros.range_min, ros.range_max = gz.range_min, gz.range_max
    ros.ranges.extend(gz.ranges)


def odometry(gz: Any, ros: Any) -> None:
    ros.child_frame_id = _header(gz, ros).get("child_frame_id", "")
    _pose(gz.pose, ros.pose.pose)
    _vector(gz.twist.linear, ros.twist.twist.linear)
    _vector(gz.twist.angular, ros.twist.twist.angular)


def pose(gz: Any, ros: Any) -> None:
    _header(gz, ros)
    _pose(gz, ros.pose)


def empty(ros: Any, gz: Any) -> None:
    gz.unused = True


def text(ros: Any, gz: Any) -> None:
    gz.data = ros.data


def trajectory(ros: Any, gz: Any) -> None:
    # Gazebo's controller reads the first point without looking whether there is one.
    if ros.points:
        gz.joint_names.extend(ros.joint_names)
    for point in ros.points:
        time = gz.points.add(positions=point.positions, velocities=point.velocities).time_from_start
        time.sec, time.nsec = point.time_from_start.sec, point.time_from_start.nanosec


def twist(ros: Any, gz: Any) -> None:
    _vector(ros.twist.linear, gz.linear)
    _vector(ros.twist.angular, gz.angular)


def _header(gz: Any, ros: Any) -> dict[str, str]:
    frames = {item.key: item.value[0].replace("::", "/") for item in gz.header.data if item.value}
    ros.header.stamp.sec, ros.header.stamp.nanosec = gz.header.stamp.sec, gz.header.stamp.nsec
    ros.header.frame_id = frames.get("frame_id", "")
    return frames


def _pose(source: Any, target: Any) -> None:
    _vector(source.position, target.position)
    _vector(source.orientation, target.orientation)
    target.orientation.w = source.orientation.w


def _vector(source: Any, target: Any) -> None:
    target.x, target.y, target.z = source.x, source.y, source.z
