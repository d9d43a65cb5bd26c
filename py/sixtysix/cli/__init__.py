"""The command line. Private, and never loaded by the page."""
