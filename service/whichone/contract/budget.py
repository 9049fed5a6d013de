from whichone.contract import limits
from whichone.contract.errors import WhichOneError


class Budget:
    """The work that one request has left. It is counted from sizes, never from a clock, so that every
    replica refuses the same requests."""

    __slots__ = ("descriptions", "work")

    def __init__(self) -> None:
        self.work: float = limits.WORK
        self.descriptions = limits.DESCRIPTIONS

    def spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise WhichOneError(
                "too_much_work",
                f"This request needs more than the limit of {limits.WORK:,} units of work. Split it: send "
                "fewer requests in a batch, fewer objects or targets, or fewer attributes (see `only`).",
            )

    def require(self, work: float) -> None:
        """Refuses now what is sure to be refused after seconds of work."""
        if work > self.work:
            self.spend(work)

    def spend_descriptions(self, count: int) -> None:
        self.descriptions -= count
        if self.descriptions < 0:
            raise WhichOneError(
                "too_much_work",
                f"One reply holds at most {limits.DESCRIPTIONS:,} descriptions. Lower `top` or `samples`, "
                "or send fewer requests in a batch.",
            )
