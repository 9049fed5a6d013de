"""The models as their papers state them: route by route and object by object, with no tables."""

from collections import Counter
from itertools import combinations
from math import exp, log, prod


def objects(scene):
    """The properties of each distractor."""
    bits = [bit for bit in range(scene.distractors.bit_length()) if scene.distractors >> bit & 1]
    return [{index for index, fits in enumerate(scene.fits) if fits >> bit & 1} for bit in bits]


def subsets(items):
    return [frozenset(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size)]


def fitting(scene, said):
    return sum(said <= has for has in objects(scene))


def useful(scene):
    return [index for index, fits in enumerate(scene.fits) if fits != scene.distractors]


def weights(scene, parameters):
    named = {index: scene.attributes[index] for index in useful(scene)}
    raw = {
        index: parameters.preferences[name] / scene.attributes.count(name) for index, name in named.items()
    }
    return {index: weight / sum(raw.values()) for index, weight in raw.items()}


def incremental(model, scene, parameters):
    weight, ends = weights(scene, parameters), Counter()
    eagerness = 0
    if model in ("pro", "ia-modified-eager"):
        eagerness = parameters.eagerness if scene.head is None else parameters.eagerness_with_type

    def walk(said, chance):
        options = [index for index in weight if index not in said]
        if model == "ia-nondeterministic":
            options = [index for index in options if fitting(scene, said | {index}) < fitting(scene, said)]
            if not options:
                ends[said | ({scene.head} - {None})] += chance
        elif not said and model == "pro":
            options = [index for index in options if not fitting(scene, {index})] or options
        elif not fitting(scene, said):
            stop = min(max(sum(weight[index] for index in said) - eagerness, 0), 1) if options else 1
            ends[said] += chance * stop
            chance *= 1 - stop
        for index in options:
            walk(said | {index}, chance * weight[index] / sum(weight[each] for each in options))

    walk(frozenset(), 1)
    return ends


def kept_short(scene, chances, parameters):
    """What `describe` makes of PRO's chances."""
    if len(useful(scene)) <= 3:
        return chances
    fewest = min(len(said - {scene.head}) for said in subsets(useful(scene)) if not fitting(scene, said))
    short = {
        said: chance * parameters.surplus ** max(len(said - {scene.head}) - fewest - 1, 0)
        for said, chance in chances.items()
        if chance and len(said - {scene.head}) <= max(parameters.max_modifiers, fewest)
    }
    return short or chances


def literal_listener(model, scene, parameters, said):
    everything = set(range(len(scene.fits)))
    real = [everything, *objects(scene)]
    if model == "rsa-continuous":
        reliability = [
            parameters.reliability.get(n, parameters.default_reliability) for n in scene.attributes
        ]
        heard = [exp(prod(reliability[i] if i in has else 1 - reliability[i] for i in said)) for has in real]
        return heard[0] / sum(heard)
    common = everything - set(useful(scene))
    mirages = [part | common for part in subsets(useful(scene)) if part and part | common not in real]
    mass = parameters.mirage_mass if model == "rsa-mirage" and mirages else 0
    priors = [(has, (1 - mass) / len(real)) for has in real] + [(has, mass / len(mirages)) for has in mirages]
    return priors[0][1] / sum(prior for has, prior in priors if said <= has)


def rsa(model, scene, parameters):
    def utility(said):
        cost = sum(parameters.costs.get(scene.attributes[index], parameters.default_cost) for index in said)
        return parameters.rationality * (log(literal_listener(model, scene, parameters, said)) - cost)

    longest = parameters.max_attributes or len(scene.fits)
    return normalised({s: exp(utility(s)) for s in subsets(range(len(scene.fits))) if 0 < len(s) <= longest})


def learned(model, scene, parameters):
    everyone = objects(scene)
    alike = [has for has in everyone if scene.head is None or scene.head in has]

    def score(style, said):
        alone = not fitting(scene, said)
        total = style.distinguishing * alone - style.informative * log(1 + fitting(scene, said))
        total += style.minimal * (alone and all(fitting(scene, said - {index}) for index in said))
        for index in said:
            own = style.attributes.get(scene.attributes[index], style.default_attribute)
            total += own.said + own.rules_out * sum(index not in has for has in everyone) / len(everyone)
            total += own.rules_out_alike * sum(index not in has for has in alike) / max(len(alike), 1)
            total += own.atypical * (scene.atypical[index] if scene.atypical else 0)
        return total

    mixture = Counter()
    for style in parameters.styles:
        chances = normalised({said: exp(score(style, said)) for said in subsets(range(len(scene.fits)))})
        mixture.update({said: style.share * chance for said, chance in chances.items()})
    return normalised(mixture)


def normalised(chances):
    total = sum(chances.values())
    return {said: chance / total for said, chance in chances.items()}


ORACLES = {
    **dict.fromkeys(["pro", "ia-modified", "ia-modified-eager", "ia-nondeterministic"], incremental),
    **dict.fromkeys(["rsa", "rsa-continuous", "rsa-mirage"], rsa),
    "learned": learned,
}
