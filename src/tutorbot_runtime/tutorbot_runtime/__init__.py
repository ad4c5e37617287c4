"""What every node needs: start and shutdown, QoS, parameters, diagnostics, files and models."""
