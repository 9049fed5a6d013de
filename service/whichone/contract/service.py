"""What the service says about itself."""

from typing import Literal

from pydantic import Field

from whichone.contract.base import Model


class Health(Model):
    status: Literal["ok"]


class Info(Model):
    version: str
    models: list[str] = Field(description="The speakers that `model` can name.")
    languages: list[str]
    limits: dict[str, int] = Field(description="The most that one request may hold or ask for.")


class ProfileSummary(Model):
    name: str
    description: str
    models: list[str] = Field(description="The models that it has parameters of its own for.")


class ProfileList(Model):
    profiles: list[ProfileSummary]
