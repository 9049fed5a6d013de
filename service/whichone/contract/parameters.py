from typing import Literal

SpeakerName = Literal[
    "pro",
    "ia",
    "ia-nondeterministic",
    "ia-modified",
    "greedy",
    "full-brevity",
    "rsa",
    "rsa-continuous",
    "rsa-mirage",
    "learned",
]
