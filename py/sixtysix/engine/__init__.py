"""The rules of the game. Private: `sixtysix` exports what is public."""
