"""What Linux says of a process."""

import os
import re
from pathlib import Path


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """`VmRSS` is the resident memory now, shared pages included, and `VmHWM` its peak."""
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
