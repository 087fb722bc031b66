"""The maker of the ending tables."""

from pathlib import Path

SOLVER_SOURCE = Path(__file__).with_name("solve.cpp")
