"""Serving the built site and playing it in a browser, for the tests and the benchmarks."""
