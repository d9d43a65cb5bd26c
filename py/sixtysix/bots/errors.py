"""The errors of the computer players."""

from sixtysix.engine.errors import SixtySixError


class WeightsError(SixtySixError):
    """The network's weights or its kernel are missing or damaged."""

    code = "weights"
