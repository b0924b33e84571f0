"""Measured figures, and the results that print as a table of them and draw as a plot."""

from __future__ import annotations


class PlottedTable:
    _text: str
    _plot: str

    def __repr__(self) -> str:
        return self._text.rstrip("\n")

    def _repr_svg_(self) -> str:
        return self._plot


class Figure(float):
    """A number. If it is measured, `interval` is its 95% confidence interval."""

    interval: tuple[float, float] | None = None


def figure_of(value: float, interval: tuple[float, float] | None) -> Figure:
    figure = Figure(value)
    figure.interval = interval
    return figure
