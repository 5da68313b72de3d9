"""Colours, glyphs and outlines, which the screen and the printed kit share."""
