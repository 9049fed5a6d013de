"""Each field's kind, with a sample of how it is said."""

from itertools import islice

from whichone.contract.inspection import ReadField
from whichone.lang.realiser import realise
from whichone.meaning.tree import Property, Referent
from whichone.scene.fields.base import HEAD_KINDS, Field
from whichone.scene.fields.joined import Joined
from whichone.scene.scene import IndexedScene

MOST_TRIED = 5
"""Of a field's objects, this many are tried for one whose value can be said."""


def read_kinds(scene: IndexedScene) -> dict[str, ReadField]:
    """The kind and a sample for each of the objects' own keys. A secret has no sample."""
    own = scene.own_keys()
    return {
        key: ReadField(kind=field.kind, sample=_sample(scene, field))
        for key, field in scene.fields.items()
        if key in own
    }


def _sample(scene: IndexedScene, field: Field) -> str | None:
    holders = (index for index, value in field.values.items() if value is not None)
    phrases = (_phrase(scene, field, index) for index in islice(holders, MOST_TRIED))
    found = next(filter(None, phrases), None)
    return realise(found, scene.setting.grammar) if found else None


def _phrase(scene: IndexedScene, field: Field, index: int) -> Referent | None:
    """The object's noun with what the field says of it, or its head if the field is part of that."""
    head, stated = scene.read(index)
    if head.key == field.key or (isinstance(head.value, Joined) and field.key in head.value):
        return Referent(head)
    is_named = scene.fields[head.key].kind == "name" if head.key in scene.fields else False
    noun: Property = next(iter(scene.kind_behind_name(index)), scene.thing) if is_named else head
    if field.kind in HEAD_KINDS:
        return Referent(noun) if noun.key == field.key else None
    others = scene.everything & ~(1 << index)
    numbers = (*scene.stack(index), *scene.codes(index), *scene.figures(index))
    said = (each for each in (*stated, *scene.further(index, others), *numbers) if each.key == field.key)
    return next((Referent(noun, (each,)) for each in said), None)
