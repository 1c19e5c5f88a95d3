"""The API under its name on the gladCode site."""

from gladcode import *  # noqa: F401, F403
