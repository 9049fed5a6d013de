import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from whichone.lang.nl.compounds import compound
from whichone.lang.nl.gender import gender
from whichone.lang.nl.plurals import diminutive, plural, singular


def items(text):
    return [item.strip() for item in text.split(",")]


def rows(text):
    return [tuple(item.split(" / ")) for item in items(text)]


@pytest.mark.parametrize(
    "phrase",
    items(
        """het boek, de keukentafel, het kookboek, het tafeltje, het vierkant, de zijkant, de kastanje,
        het piratenzwaard, het academiejaar, de heksenjacht, het zeiljacht, de brandstof, het ogenblik,
        de verbinding, de aanbeveling, de psycholoog, de gemeenschap, het burgemeesterschap, het kubisme,
        het amalgaam, het tienvoud, het gerommel, het gebeente, het verslag, het zwemmen, de keuken,
        de satelliet, het tv-toestel, het Kookboek, het blik met soep, de doos van karton, het rode boek,
        het boek 2, de phaser"""
    ),
)
def test_gender(phrase):
    article, noun = phrase.split(maxsplit=1)
    assert gender(noun) == article


@pytest.mark.parametrize(
    ("one", "several"),
    rows(
        """bacterie / bacteriën, knie / knieën, kluis / kluizen, kind / kinderen, auto / auto's,
        glas / glazen, tafeltje / tafeltjes, keukentafel / keukentafels, kleinkind / kleinkinderen,
        piratenschip / piratenschepen, hoofdstad / hoofdsteden, verslag / verslagen, uitslag / uitslagen,
        dagblad / dagbladen, museum / musea, minister / ministers, filmster / filmsterren,
        fotomodel / fotomodellen, monnik / monniken, serie / series, theorie / theorieën,
        moslim / moslims, coach / coaches, getuige / getuigen, cadeau / cadeaus, cd / cd's, SUV / SUV's,
        motor / motoren, ambtenaar / ambtenaren, blik met soep / blikken met soep"""
    ),
)
def test_plurals_and_the_way_back(one, several):
    assert plural(one) == several
    assert singular(several) == one
    assert singular(one) is None


@pytest.mark.parametrize(
    ("one", "several"),
    rows(
        """zeldzaamheid / zeldzaamheden, cartograaf / cartografen, mythologie / mythologieën,
        zwemster / zwemsters, phaser / phasers, dahlia / dahlia's, kluif / kluiven, knul / knullen,
        slimmerik / slimmeriken, oscillator / oscillatoren, hologram / hologrammen,
        verbannene / verbannenen, sms / sms'en, A4 / A4's"""
    ),
)
def test_plurals_of_unlisted_nouns(one, several):
    assert plural(one) == several


@pytest.mark.parametrize("word", ["keuken", "kussen", "wapen", "kaars", "bus", "houten", "blorks"])
def test_only_a_sure_plural_has_a_singular(word):
    assert singular(word) is None


@pytest.mark.parametrize(
    ("noun", "small"),
    rows(
        """mok / mokje, bal / balletje, boom / boompje, tafel / tafeltje, stoel / stoeltje,
        kam / kammetje, bezem / bezempje, ring / ringetje, ketting / kettinkje, tekening / tekeningetje,
        leiding / leidinkje, auto / autootje, paraplu / parapluutje, taxi / taxietje, baby / baby'tje,
        café / cafeetje, ei / eitje, glas / glaasje, wijnglas / wijnglaasje, schip / scheepje,
        zeester / zeesterretje, venster / venstertje, mantel / manteltje, ballon / ballonnetje,
        tv / tv'tje, kopje / kopje"""
    ),
)
def test_diminutives(noun, small):
    assert diminutive(noun) == small


@pytest.mark.parametrize(
    ("first", "head", "whole"),
    rows(
        """keuken / tafel / keukentafel, piraat / zwaard / piratenzwaard, kind / stoel / kinderstoel,
        dorp / plein / dorpsplein, veiligheid / bril / veiligheidsbril, meisje / fiets / meisjesfiets,
        zon / scherm / zonnescherm, honing / pot / honingpot, auto / onderdeel / auto-onderdeel,
        ski / jas / ski-jas, thee / ei / thee-ei, tv / kast / tv-kast, USB / kabel / USB-kabel,
        hotel / tv / hotel-tv, rode wijn / glas / rodewijnglas,
        keuken / elektrische stoel / elektrische keukenstoel"""
    ),
)
def test_compounds(first, head, whole):
    assert compound(first, head) == whole


@given(st.text(max_size=200) | st.text("aeijnstv -('S8", max_size=8))
@example("")
@example("İ🕯" * 100)
@example("bal" * 66)
def test_any_text_has_its_forms(text):
    assert gender(text) in {"de", "het"}
    assert bool(plural(text)) == bool(diminutive(text)) == bool(compound(text, text)) == bool(text)
    assert singular(text) != ""
