"""Stand-ins for a room, shared by the tests and the benchmarks."""
