"""Runs the tests, the game and the build in a Windows Python, under Wine."""
