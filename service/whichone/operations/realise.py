from whichone.contract.budget import Budget
from whichone.contract.replies import RealiseReply
from whichone.contract.requests import RealiseRequest
from whichone.grammar.realiser import realise_parts
from whichone.reference.form_reader import FormReader
from whichone.reference.setting import Setting


def realise(request: RealiseRequest, budget: Budget) -> RealiseReply:
    setting = Setting(request, budget)
    reader = FormReader(setting)
    parts = reader.parts(request, ())
    for part in parts:
        part.definite = request.definite
        part.plural |= request.number == "plural"
    text = realise_parts(parts, setting.grammar)
    return RealiseReply(text=text, warnings=reader.warnings + setting.translation_warnings(parts))
