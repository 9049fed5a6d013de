"""Describes candidates for questions, and tells which of them no question could separate."""

from weakref import WeakKeyDictionary

from whichone.meaning.cache import Cache
from whichone.meaning.masks import first_of, indices_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer
from whichone.speaker.models import Speaker

MOST_COMPARED = 20


_described: WeakKeyDictionary[IndexedScene, Cache[tuple[Speaker, int], tuple[Referent, int]]] = (
    WeakKeyDictionary()
)


class Lookalikes:
    """Describes a scene's objects, each once for as long as the scene is kept."""

    def __init__(self, describer: Describer) -> None:
        self.describer = describer

    def describe(self, index: int) -> tuple[Referent, int]:
        """An object's likeliest description, and the mask of the others that it also fits."""
        known, key = _described.setdefault(self.describer.scene, Cache()), (self.describer.speaker, index)
        return known.get(key) or known.keep(key, self.describer.best(index))

    def are(self, objects: int, said: Referent) -> bool:
        """Whether any of the objects will do as well as another for the phrase."""
        if said.selector or _differ(self.describer.scene, objects, said):
            return False
        some = indices_of(objects)[:MOST_COMPARED]
        return all(not objects & ~(1 << index | self.describe(index)[1]) for index in some)


def _differ(scene: IndexedScene, objects: int, said: Referent) -> bool:
    """Whether the objects differ in a way that matters, even if no description shows it."""
    head, properties = scene.read(first_of(objects))
    if any(objects & ~scene.fit(each).possible for each in (head, *properties)):
        return True
    indices = indices_of(objects)
    unworded = (field.values for field in scene.fields.values() if not field.is_indexed)
    for column in (*scene.numbers.values(), *unworded):
        if any(column.get(index) != column.get(indices[0]) for index in indices):
            return True
    if scene.geometry is not None and len(set(scene.geometry.placed[indices].tolist())) > 1:
        return True
    scores = (scene.chances(each) for each in (said.head, *said.properties) if each)
    sure = scene.setting.listener.resolved_above
    is_unsure = any(each is not None and each[indices].min() < sure for each in scores)
    return is_unsure or scene.differ_in_what_is_forbidden(objects)
