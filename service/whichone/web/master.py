"""gunicorn's master process, made to stop without resetting a connection."""

import ctypes
import socket
import struct
import sys
from contextlib import suppress

from gunicorn.arbiter import Arbiter

_SO_ATTACH_FILTER = 26
_DROP_EVERY_PACKET = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))  # in BPF: return 0


class Master(Arbiter):  # type: ignore[misc]
    def stop(self, graceful: bool = True) -> None:
        """The kernel would go on taking connections until the last worker closes the port, and then reset
        those that came too late to be served. With this filter they wait a moment and are refused instead."""
        program = struct.pack("HP", 1, ctypes.addressof(_DROP_EVERY_PACKET))
        port_lives_on = self.systemd or self.reexec_pid or self.master_pid
        for listener in self.LISTENERS if sys.platform == "linux" and not port_lives_on else ():
            with suppress(OSError):
                listener.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)
        super().stop(graceful)
