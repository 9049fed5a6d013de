"""Narration in Jinja templates, for loops and conditions.

Jinja renders first, and leaves a marker for each reference, verb and value. The narrator then fills the
markers in the order of the text. So a reference sees its whole sentence, and nothing that Jinja has put into
the text is read as a template.
"""

import re
import secrets
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from whichone.contract import work
from whichone.contract.errors import WhichOneError, shown
from whichone.contract.replies import NarrateReply
from whichone.contract.requests import NarrateRequest
from whichone.contract.validation import refuse_surrogates, validate
from whichone.lang.usage import WrittenUsage, usage_of
from whichone.narration.slots import Agreement, Slot, Slots, Template, ValueSlot, invalid
from whichone.operations.narrate import filled
from whichone.scene.scene import IndexedScene, scene_of

__all__ = ["narrate", "template_from"]

_SOURCE_NAME = "<template>"


def narrate(
    template: str | jinja2.Template, variables: Mapping[str, Any] | None = None, /, **request: Any
) -> NarrateReply:
    """Renders a template with `variables`. The keywords are those of `whichone.narrate`, less `template`.

    A string is run in Jinja's sandbox. A `jinja2.Template` is run in the environment that it came from."""
    given = validate(NarrateRequest, {**request, "template": ""})
    refuse_surrogates(vars(given))
    compiled = template_from(template) if isinstance(template, str) else template
    with work.counted():
        scene = scene_of(given)
        markers = _Markers(scene, given.objects)
        names = {"objects": given.objects, **markers.functions(), **(variables or {})}
        return filled(markers.template(_rendered(compiled, names)), given, scene)


@lru_cache(maxsize=64)
def template_from(source: str, *, autoescape: bool = False) -> jinja2.Template:
    """Compiles a template for Jinja's sandbox, where it can read no file and change no variable."""
    sandbox = ImmutableSandboxedEnvironment(
        autoescape=autoescape, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    try:
        return sandbox.from_string(source)
    except jinja2.TemplateSyntaxError as error:
        raise invalid(f"Line {error.lineno}: {error.message}") from None
    except RecursionError:
        raise invalid("The template is nested too deeply.") from None


def _rendered(template: jinja2.Template, names: Mapping[str, Any]) -> str:
    try:
        return template.render(names)
    except (
        WhichOneError,
        jinja2.TemplateError,
        ArithmeticError,
        TypeError,
        ValueError,
        LookupError,
        RecursionError,
    ) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename in (template.filename, _SOURCE_NAME)]
        code = error.code if isinstance(error, WhichOneError) else "invalid_template"
        where = f"Line {lines[-1]}: " if lines else ""
        raise WhichOneError(code, f"{where}{error}", pointer="/template") from error


class _Markers:
    """The functions that a template calls. Each notes a slot, and gives the marker that stands for it.

    A marker starts and ends with a letter and holds an ampersand, so it shows afterwards whether Jinja has
    capitalised or escaped it. Its random number keeps any text from passing for one."""

    def __init__(self, scene: IndexedScene, objects: Iterable[object]) -> None:
        self._maker = Slots(scene)
        self._usage = usage_of(scene.setting.grammar.language)
        self._ids = dict(zip(map(id, objects), scene.ids, strict=True))
        self._slots: list[Slot] = []
        self._secret = f"{secrets.randbits(64):020d}"

    def functions(self) -> dict[str, Callable[..., str]]:
        return {
            each.__name__: each
            for each in (self.ref, self.verb, self.agree, self.value, self.listed, self.ordinal)
        }

    def ref(self, who: Any, *forms: str, say: str | Iterable[str] = ()) -> str:
        keys = [say] if isinstance(say, str) else [*map(str, say)]
        return self._marker(self._maker.reference(self._objects(who), [*map(str, forms)], keys))

    def verb(self, who: Any, infinitive: str) -> str:
        return self._marker(Agreement(self._objects(who), self._maker.conjugated(str(infinitive))))

    def agree(self, who: Any, *words: str) -> str:
        return self._marker(Agreement(self._objects(who), self._maker.agreeing([*map(str, words)])))

    def value(self, who: Any, key: str, *forms: str) -> str:
        return self._marker(self._maker.value(self._objects(who), str(key), [*map(str, forms)]))

    def listed(self, items: Iterable[Any]) -> str:
        """The items with commas and "and" between them. They may hold markers, so this is no slot itself."""
        words, grammar = [*items], self._usage.grammar
        if any(isinstance(each, Markup) for each in words):
            return Markup(grammar.listed([*map(escape, words)], grammar.and_word))
        return grammar.listed([*map(str, words)], grammar.and_word) if words else ""

    def ordinal(self, number: float) -> str:
        return self._marker(ValueSlot(self._maker.ordinal(number)))

    def template(self, text: str) -> Template:
        pieces = re.split(rf"([xX]){self._secret}&((?:amp;|AMP;)*)(\d+)([yY])", text)
        if any(self._secret in each for each in pieces[::5]):
            raise invalid(
                "A filter has changed a reference. Only `capitalize`, `upper` and `escape` work on one."
            )
        markers = [pieces[at + 1 : at + 5] for at in range(0, len(pieces) - 1, 5)]
        filters = [
            partial(_changed, self._usage, first.isupper(), last.isupper(), escapes.count(";"))
            for first, escapes, _, last in markers
        ]
        return Template(pieces[::5], [self._slots[int(number)] for _, _, number, _ in markers], filters)

    def _marker(self, slot: Slot) -> str:
        self._slots.append(slot)
        return f"x{self._secret}&{len(self._slots) - 1}y"

    def _objects(self, who: Any) -> tuple[int, ...]:
        """The indices of `who`, which is an id, an object, or a list of either."""
        items = [who] if isinstance(who, str | int | Mapping) or not isinstance(who, Iterable) else who
        ids: list[Any] = [
            self._ids.get(id(each), each.get("id")) if isinstance(each, Mapping) else each for each in items
        ]
        for each in ids:
            if not isinstance(each, str | int):
                raise invalid(
                    f"{each if isinstance(each, jinja2.Undefined) else shown(each)} is no id and no object."
                )
        return self._maker.objects(ids)


def _changed(
    usage: WrittenUsage, is_capitalised: bool, is_upper: bool, escapes: int, text: str, is_first: bool
) -> str:
    text = text.upper() if is_upper else usage.capitalised(text) if is_capitalised and is_first else text
    for _ in range(escapes):
        text = str(escape(text))
    return text
