"""Hints, reviews, puzzles, links and the fair deal. Private."""
