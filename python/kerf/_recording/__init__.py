"""The tape of a trace, and the symbols that stand for its numbers."""
