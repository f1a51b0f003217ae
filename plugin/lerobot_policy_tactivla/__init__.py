"""Lets LeRobot's commands run a folder from `tactivla pack`. LeRobot finds the other modules by their names."""

from . import argparse_fix
from .configuration_tactivla import TactivlaConfig

__all__ = ["TactivlaConfig"]

argparse_fix.apply()
