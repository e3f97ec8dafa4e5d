"""Runs slow work away from the GUI thread.

`worker.Worker` is the one way to run a function in another process, and needs no Qt. The window
uses it through `queue.JobQueue`, and the simulator runs several at once. `threads.ThreadQueue`
is for work that must share the window's memory.
"""
