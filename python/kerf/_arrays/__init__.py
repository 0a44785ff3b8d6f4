"""The stand-in for an array, and what stands for NumPy's functions on it."""
