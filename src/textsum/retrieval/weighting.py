"""Term frequency and inverse document frequency, by each named formula."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from textsum.arrays import Array, Floats, Ints
from textsum.arrays.csr import CsrMatrix
from textsum.options import Base, IdfFormula, TfFormula, check_choice

type Logarithm = Callable[[Array], Floats]


class _TfDefinition(NamedTuple):
    formula: str
    compute: Callable[[CsrMatrix], Array]


class _IdfDefinition(NamedTuple):
    formula: str
    default_base: Base
    compute: Callable[[int | Ints, Ints, Logarithm], Floats]


_TF_DEFINITIONS: dict[TfFormula, _TfDefinition] = {
    "count": _TfDefinition("count", lambda counts: counts.values.astype(np.float64)),
    "tokens": _TfDefinition(
        "count / tokens",
        lambda counts: counts.values / counts.rows.repeat_values(counts.sum_rows()),
    ),
    "distinct": _TfDefinition(
        "count / distinct terms",
        lambda counts: counts.values / counts.rows.repeat_values(counts.rows.lengths),
    ),
    "log": _TfDefinition("1 + ln(count)", lambda counts: 1 + np.log(counts.values)),
    "binary": _TfDefinition("1 if present", lambda counts: np.ones(len(counts.values))),
}
_IDF_DEFINITIONS: dict[IdfFormula, _IdfDefinition] = {
    "plain": _IdfDefinition("{log}(N / df)", "10", lambda n, df, log: log(n / np.maximum(df, 1))),
    "shifted": _IdfDefinition("{log}(N / (1 + df))", "e", lambda n, df, log: log(n / (1 + df))),
    "smooth": _IdfDefinition(
        "{log}((1 + N) / (1 + df)) + 1", "e", lambda n, df, log: log((1 + n) / (1 + df)) + 1
    ),
    "none": _IdfDefinition("1", "e", lambda n, df, log: np.ones(len(df))),
}
_LOGARITHMS: dict[str, tuple[str, Logarithm]] = {
    "2": ("log2", np.log2),
    "e": ("ln", np.log),
    "10": ("log10", np.log10),
}


@dataclass(frozen=True)
class Weighting:
    tf: TfFormula = "tokens"
    idf: IdfFormula = "plain"
    base: Base | int | None = None
    """The base of the logarithm in `idf`, or None for the formula's default."""

    def __post_init__(self) -> None:
        check_choice("`tf`", self.tf, _TF_DEFINITIONS)
        check_choice("`idf`", self.idf, _IDF_DEFINITIONS)
        if self.base is not None:
            check_choice("`base`", str(self.base), _LOGARITHMS)

    def compute_tf(self, counts: CsrMatrix) -> CsrMatrix:
        return counts.with_values(_TF_DEFINITIONS[self.tf].compute(counts))

    def compute_idf(self, document_count: int | Ints, df: Ints) -> Floats:
        _, logarithm = self._get_logarithm()
        return _IDF_DEFINITIONS[self.idf].compute(document_count, df, logarithm)

    def compute_tfidf(self, counts: CsrMatrix, document_counts: Ints | None = None) -> CsrMatrix:
        """`document_counts` holds N for each column. By default N is the number of rows."""
        df = np.maximum(counts.count_document_frequencies(), 1)
        idf = self.compute_idf(counts.row_count if document_counts is None else document_counts, df)
        tf = self.compute_tf(counts)
        return tf.with_values(tf.values * idf.take(counts.columns))

    def describe_tf(self) -> str:
        return f"tf = {_TF_DEFINITIONS[self.tf].formula}"

    def describe_idf(self) -> str:
        name, _ = self._get_logarithm()
        return "idf = " + _IDF_DEFINITIONS[self.idf].formula.format(log=name)

    def _get_logarithm(self) -> tuple[str, Logarithm]:
        return _LOGARITHMS[str(self.base or _IDF_DEFINITIONS[self.idf].default_base)]
