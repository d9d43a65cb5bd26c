"""Self-play training of the networks. Private, and never loaded by the page."""
