"""Drives the built gallery in a real browser, for its tests and its film."""
