<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps DDS on this host. ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST does not: it still binds every address. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>loopback</transport_id>
      <type>UDPv4</type>
      <maxInitialPeersRange>64</maxInitialPeersRange>
      <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="this_host_only" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>loopback</transport_id></userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
      <builtin>
        <initialPeersList>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
        </initialPeersList>
      </builtin>
    </rtps>
  </participant>
  <!-- `ros2 topic pub` may send before this side has found it, and be gone 0.1 s later. So ask at once for what was missed. -->
  <data_reader profile_name="asks_at_once" is_default_profile="true">
    <times>
      <initial_acknack_delay><nanosec>1000000</nanosec></initial_acknack_delay>
      <heartbeat_response_delay><nanosec>1000000</nanosec></heartbeat_response_delay>
    </times>
  </data_reader>
</profiles>
