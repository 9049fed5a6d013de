"""Wyatt's (2005) planner: what a question is worth, and which to ask."""

from collections.abc import Hashable, Sequence
from math import log2
from typing import NamedTuple


class Reply(NamedTuple):
    """What the speaker would answer if one candidate were meant."""

    answer: Hashable
    cost: float = 0


class QuestionScore(NamedTuple):
    """The bits and the chance of error that a question leaves, and the effort on either side."""

    entropy: float
    error: float
    question_cost: float
    answer_cost: float


def score(priors: Sequence[float], replies: Sequence[Reply], question_cost: float) -> QuestionScore:
    """What is expected to be left in doubt after a question, and what it costs. Candidates that give the
    same answer stay in doubt together."""
    by_answer: dict[Hashable, list[float]] = {}
    answer_cost = 0.0
    for prior, reply in zip(priors, replies, strict=True):
        by_answer.setdefault(reply.answer, []).append(prior)
        answer_cost += prior * reply.cost
    entropy = error = 0.0
    for group in by_answer.values():
        if len(group) > 1:
            total = sum(group)
            entropy += sum(prior * log2(total / prior) for prior in group if prior)
            error += total - max(group)
    return QuestionScore(entropy, error, question_cost, answer_cost)


def merit(scored: QuestionScore, settled_entropy: float) -> tuple[float, float, float]:
    """The key that ranks questions, the best lowest: first settle the matter, then keep the answer short,
    then the question."""
    entropy = scored.entropy if scored.entropy >= settled_entropy else 0
    return round(entropy, 9), round(scored.answer_cost, 9), scored.question_cost
