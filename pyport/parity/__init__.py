"""Hold a Python port against its MATLAB script."""
