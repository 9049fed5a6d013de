"""Each named rule of each language, on its own example and counter-example."""

import pytest

from whichone.contract.base import LANGUAGES
from whichone.lang.rules import LONGEST_PHRASE, line_of
from whichone.parsing.phrasebook import syntax_of
from whichone.parsing.tokens import tokenise

RULES = {f"{language}: {rule.name}": rule for language in LANGUAGES for rule in syntax_of(language).rules}


def found_by(rule, text):
    tokens = tokenise(text)
    return list(rule.matches(line_of([each.key for each in tokens], [each.pause for each in tokens])))


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_applies_to_its_example_and_not_to_its_counter_example(rule):
    assert [each.role for each in found_by(rule, rule.example)] == [role for role, _ in rule.gives.values()]
    assert found_by(rule, rule.counter_example) == []


@pytest.mark.parametrize(
    "rule", [each for each in RULES.values() if len(each.gives) > 1], ids=lambda each: each.name
)
@pytest.mark.parametrize("between", [".", "word " * (LONGEST_PHRASE + 1)], ids=["stop", "many words"])
def test_a_rule_reaches_no_further_than_a_phrase(rule, between):
    cut = tokenise(rule.example)[found_by(rule, rule.example)[-1].at].start
    assert found_by(rule, f"{rule.example[:cut]}{between} {rule.example[cut:]}") == []
