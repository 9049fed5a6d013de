"""`inspect --vocabulary`: how each key was read, as a vocabulary for a person to correct."""

from typing import Any

from whichone.contract.inspection import InspectReply
from whichone.contract.spelling import attribute_name
from whichone.contract.validation import validate
from whichone.contract.vocabulary import Vocabulary


def drafted_vocabulary(reply: InspectReply, earlier: dict[str, Any]) -> Vocabulary:
    """Each key's kind and sample, added to what the request's own vocabulary says already."""
    given = {attribute_name(key): entry for key, entry in earlier.get("attributes", {}).items()}
    attributes = {
        key: given.pop(attribute_name(key), {}) | field.model_dump()
        for key, field in reply.fields.items()
        if attribute_name(key)
    }
    return validate(Vocabulary, earlier | {"attributes": attributes | given})
