"""Interprets a function, and decides what becomes of each call that it makes."""
