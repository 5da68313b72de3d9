"""Any game's matchboxes, as they play, train and rewind.

Each thing that can be going on is an `Activity` with a script: a generator that changes the scene,
and yields how long to hold it.
"""
