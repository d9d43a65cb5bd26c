"""Measurements. Run each from the scripts folder, as `python -m benchmarks.<name>`."""
