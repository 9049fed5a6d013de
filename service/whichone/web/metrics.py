import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

LABELS = ("route", "model", "status")
BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    """Labels come from closed lists, never from a client's text, so the series are bounded."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        requests = Counter("whichone_requests", "Requests answered.", LABELS, registry=self._registry)
        seconds = Histogram(
            "whichone_request_duration_seconds",
            "Time from a request's headers to its reply.",
            LABELS,
            buckets=BUCKETS,
            registry=self._registry,
        )
        self._series = cache(lambda *labels: (requests.labels(*labels), seconds.labels(*labels)))

    def count(self, route: str, model: str, status: int, seconds: float) -> None:
        counter, histogram = self._series(route, model, status)
        counter.inc()
        histogram.observe(seconds)

    def exposition(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        of_all_workers = CollectorRegistry()
        MultiProcessCollector(of_all_workers)  # type: ignore[no-untyped-call]
        return generate_latest(of_all_workers)
