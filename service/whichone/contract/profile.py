"""A profile: a block of parameters for each model, and perhaps a vocabulary."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, create_model, model_serializer

from whichone.contract.additions import AdditionParameters
from whichone.contract.base import Model, Text, Value, omitted
from whichone.contract.listener import ListenerParameters
from whichone.contract.pact import PactParameters
from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.contract.vocabulary import Vocabulary

BLOCKS: dict[str, type[Model]] = {
    **SPEAKER_PARAMETERS,
    "additions": AdditionParameters,
    "listener": ListenerParameters,
    "pact": PactParameters,
}


class _Blocks(Model):
    # A key that was left out means "as in the default profile", so it must stay out when written.
    # A return annotation would replace the fields in the JSON Schema.
    @model_serializer(mode="wrap")
    def _only_given_keys(self, serialise: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        return {
            model: {key: value for key, value in keys.items() if key in getattr(self, model).model_fields_set}
            for model, keys in serialise(self).items()
        }


if TYPE_CHECKING:
    Models = _Blocks
else:
    Models = create_model(
        "Models",
        __base__=_Blocks,
        __doc__="A block of parameters for each model. What is left out comes from the default profile.",
        **{model: (kind | None, omitted(f"For `{model}`.")) for model, kind in BLOCKS.items()},
    )


class Profile(Model):
    """The parameters of the models for one kind of speaker, and perhaps words of its own."""

    format: Literal[1] = 1
    name: Value = Field("inline", min_length=1)
    description: Text = ""
    fitted_on: dict[str, Any] = Field(
        default_factory=dict, description="Where the parameters come from. No model reads it."
    )
    models: Models = Field(default_factory=Models)
    vocabulary: Vocabulary | None = omitted("Adds or overrides words and phrase patterns.")
