"""The service's settings, from WHICHONE_* variables."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from whichone.contract.errors import WhichOneError, shown

MOST_WORKERS_WITHOUT_A_LIMIT = 8


def cpu_limit(cgroup: Path) -> float | None:
    """The container's share of CPUs, from the files of cgroup version 2 or 1."""
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError):
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            return None if quota in {"max", "-1"} else int(quota) / int(period)
    return None


def default_workers(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, math.ceil(cpu_limit(cgroup) or MOST_WORKERS_WITHOUT_A_LIMIT))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WHICHONE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    metrics_port: int | None = Field(None, ge=1, le=65535)
    workers: int = Field(default_factory=default_workers, ge=1)
    threads: int = Field(64, ge=2)
    api_key: SecretStr | None = None
    cors_origins: Annotated[list[str], NoDecode] = []
    log_requests: bool = True
    stall_seconds: int = Field(10, ge=1)
    shutdown_seconds: int = Field(30, ge=1)

    @field_validator("port", mode="before")
    @classmethod
    def _ignore_service_link(cls, port: Any) -> Any:
        """Passes over WHICHONE_PORT=tcp://…, which Kubernetes sets beside a Service called whichone."""
        if str(port).startswith("tcp://"):
            raise PydanticUseDefault
        return port

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key is None:
            return None
        text = key.get_secret_value().strip()  # A key that was read from a file often ends in a newline.
        if not (text and text.isascii() and text.isprintable()):
            raise ValueError("A key is one line of ASCII characters")
        return SecretStr(text)

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split_origins(cls, given: Any) -> list[str]:
        listed = given.replace(",", " ").split() if isinstance(given, str) else given
        origins = [origin.rstrip("/") for origin in listed]
        for origin in origins:
            scheme, _, host = origin.partition("://")
            if origin != "*" and not (scheme.replace("-", "").isalpha() and host and not {*host} & {*"/*"}):
                raise ValueError(f"{shown(origin)} is no origin; write https://example.org or *")
        return origins


def read_settings(**overrides: Any) -> Settings:
    """The settings in WHICHONE_*, under those of `overrides` that are not None."""
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        given = "" if fault["type"] == "value_error" else f"; got {shown(fault['input'])}"
        name = f"WHICHONE_{fault['loc'][0]}".upper()
        raise WhichOneError("invalid_setting", f"{name}: {cause}{given}.") from None
