"""Graphs of tensors, and their way to compiled kernels."""
