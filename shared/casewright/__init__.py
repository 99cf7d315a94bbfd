"""The public Python API is `__all__`. Every other name, here and in the other packages, is internal."""

from casewright.api import replay, validate
from casewright.errors import CasewrightError
from casewright.problems import Problem

__all__ = ["CasewrightError", "Problem", "replay", "validate"]
