"""Keeps a question from giving away what the person asked, by Wyatt's (2005) rule.

After "what colour is the mug?", the reply may not be "Is it the red mug?".
"""

from whichone.contract.spelling import attribute_name
from whichone.dialogue.affordances import concepts_that_are
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting

_STRUCTURED_PLACES = ("position", "box", "relations")


def keeping_quiet_on(asked: str, scene: IndexedScene) -> IndexedScene:
    """The scene for wording questions, in which the attribute that the person asked for may not be spoken."""
    if not asked:
        return scene
    concepts = concepts_that_are("location") if asked == "location" else (asked,)
    withheld = set(_STRUCTURED_PLACES if asked == "location" else ["extent"] if asked == "size" else [])
    for key in {key for each in scene.objects for key in each}:
        attribute = scene.interpreter.attribute(key)
        if attribute.concept in concepts or attribute.modifier_class == asked:
            withheld.add(attribute_name(key))
    scope = scene.scope
    # The objects have their new keys already.
    changes = {"keys": None, "never": [*scope.never | withheld], "only": scope.only and [*scope.only]}
    return IndexedScene(scene.objects, Setting(scene.setting.options.model_copy(update=changes)))
