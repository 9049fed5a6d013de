"""The operation `realise`: the words for a given description."""

from dataclasses import replace

from whichone.contract.replies import RealiseReply
from whichone.contract.requests import RealiseRequest
from whichone.lang.realiser import realise_parts
from whichone.scene.setting import Setting
from whichone.serialisation.reading import FormReader


def realise(request: RealiseRequest) -> RealiseReply:
    setting = Setting(request)
    reader = FormReader(setting)
    parts = [
        replace(part, definite=request.definite, plural=part.plural or request.number == "plural")
        for part in reader.parts(request, ())
    ]
    text = realise_parts(parts, setting.grammar)
    return RealiseReply(text=text, warnings=reader.warnings + setting.translation_warnings(parts))
