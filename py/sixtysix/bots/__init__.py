"""The computer players. Private: `sixtysix.Bot` is the way in."""
