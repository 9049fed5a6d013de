"""Keeps a worker small. The calls into glibc do nothing under another C library."""

import ctypes
import gc
import threading

M_ARENA_MAX = -8
STACK_BYTES = 2 << 20

_libc = ctypes.CDLL(None)


def prepare_to_fork() -> None:
    if hasattr(_libc, "mallopt"):  # Threads would get heaps of their own, each keeping its own peak.
        _libc.mallopt(M_ARENA_MAX, 1)
    threading.stack_size(STACK_BYTES)
    release()
    gc.freeze()  # A collection would touch, and so copy, every page that the workers share.
    gc.set_threshold(20_000)  # Parsing a large scene would set off thousands of collections.


def release() -> None:
    """Hands unused memory back to the system."""
    gc.collect()
    if hasattr(_libc, "malloc_trim"):
        _libc.malloc_trim(0)
