"""Prometheus metrics, summed over the workers."""

import os
from collections.abc import Iterator
from functools import cache

from prometheus_client import Histogram, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

LABELS = ("route", "model", "status")
BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics(Collector):
    """Counts and times requests.

    Labels come from closed lists, never from a client's text, so the series are bounded.
    """

    def __init__(self) -> None:
        self._seconds = Histogram(
            "whichone_request_duration_seconds",
            "Time from a request's headers to its reply.",
            LABELS,
            buckets=BUCKETS,
            registry=None,
        )
        self._series = cache(self._seconds.labels)

    def count(self, route: str, model: str, status: int, seconds: float) -> None:
        self._series(route, model, status).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        """The histogram, and a counter derived from it, so that no request pays for a counter of its own."""
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        source = MultiProcessCollector(None) if shared else self._seconds  # type: ignore[no-untyped-call]
        requests = CounterMetricFamily("whichone_requests", "Requests answered.")
        for family in source.collect():
            yield family
            for sample in family.samples:
                if sample.name.endswith("_count"):
                    requests.add_sample("whichone_requests_total", sample.labels, sample.value)
        yield requests

    def exposition(self) -> bytes:
        return generate_latest(self)
