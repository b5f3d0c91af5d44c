"""What this process has to work with."""

import os


def usable_cores() -> int:
    """The cores that it may run on, which a container or a scheduler can limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1
