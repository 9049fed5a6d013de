from whichone.contract.budget import Budget
from whichone.contract.replies import RealiseReply
from whichone.contract.requests import RealiseRequest
from whichone.forms.reading import FormReader
from whichone.lang.realiser import realise_parts
from whichone.scene.setting import Setting


def realise(request: RealiseRequest, budget: Budget) -> RealiseReply:
    setting = Setting(request, budget)
    reader = FormReader(setting)
    parts = reader.parts(request, ())
    for part in parts:
        part.definite = request.definite
        part.plural |= request.number == "plural"
    text = realise_parts(parts, setting.grammar)
    return RealiseReply(text=text, warnings=reader.warnings + setting.translation_warnings(parts))
