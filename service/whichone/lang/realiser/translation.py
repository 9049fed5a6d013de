"""The words of a phrase that were kept as they stood, for want of a translation."""

from whichone.meaning.tree import Referent


def untranslated(referent: Referent) -> list[str]:
    found: list[str] = []
    for each in (referent.head, *referent.properties):
        if each:
            for word in (*each.term.modifiers, each.term.word):
                found += word.untranslated
    for relation in referent.relations:
        found += relation.preposition.untranslated
        for landmark in relation.landmarks:
            found += untranslated(landmark)
    for step in referent.selector:
        found += step.adjective.untranslated if step.adjective else ()
        found += untranslated(step.origin) if step.origin else ()
    if referent.view and referent.view.landmark:
        found += untranslated(referent.view.landmark)
    return found
