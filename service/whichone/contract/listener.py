from whichone.contract.base import Model


class ListenerParameters(Model):
    """What the listener expects a speaker to believe."""
