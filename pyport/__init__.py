"""MATLAB ports in Python, and a harness that holds them against Octave."""
