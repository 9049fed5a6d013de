"""schemathesis until 20,000 requests (or as many as the argument says), and as many turns of dialogue."""

import sys
from collections import Counter
from itertools import count

from benchmarks.operation.traffic import verdict
from tests.doors.fuzzing import schemathesis, turns_that_break_the_service
from tests.doors.servers import whichone_server


def main(requests: int = 20_000) -> bool:
    with whichone_server() as server:
        for seed in count(1):
            # Its coverage phase would add some 170,000 refusals by pydantic, and five minutes.
            phases = "examples,fuzzing"
            code, report = schemathesis(
                server, "--phases", phases, "--max-examples", "500", "--seed", str(seed)
            )
            statuses = Counter(line["status"] for line in server.log())
            if code or statuses.total() >= requests:
                break
        if code:
            print(report)
        conforms = verdict(code == 0, f"schemathesis, {statuses.total():,} requests: {dict(statuses)}")
        broken = turns_that_break_the_service(server, requests)
        for trace in {tuple(line["trace"][-4:]) for line in server.log() if "trace" in line}:
            print(*trace, sep="\n  ")
    return verdict(not broken, f"{requests:,} turns, {len(broken)} faults {broken[:1]}") and conforms


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
