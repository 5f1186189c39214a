"""What the package raises and warns of."""


class Error(ValueError):
    """A question is refused."""


class SlowWarning(UserWarning):
    """A game cannot be compiled, so Python lists its options."""
