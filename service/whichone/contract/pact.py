from whichone.contract.base import Model


class PactParameters(Model):
    """How a pair's earlier words weigh on a new mention."""
