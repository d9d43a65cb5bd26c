"""What the page asks of Python: commands in, views and events out. Private."""
