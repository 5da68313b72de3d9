"""Studying a trained machine: her empty boxes, the shortest rule that fits them, and its test.

Angela sees none of this. It is what a person can do with her boxes once she has finished.
"""
