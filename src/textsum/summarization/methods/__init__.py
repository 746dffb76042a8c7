"""The methods. Each is a name in `MethodName`, a module, and a row of `METHODS`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from textsum.errors import OptionError
from textsum.options import MethodName
from textsum.summarization.options import SummaryOptions
from textsum.summarization.scoring import SentenceScores
from textsum.summarization.sentence_matrix import SentenceMatrix
lazy from textsum.summarization.methods.cosine import score_by_cosine
lazy from textsum.summarization.methods.coverage import score_by_coverage
lazy from textsum.summarization.methods.kl import score_by_kl
lazy from textsum.summarization.methods.lead import score_by_lead
lazy from textsum.summarization.methods.lexrank import score_by_lexrank
lazy from textsum.summarization.methods.lsa import score_by_lsa
lazy from textsum.summarization.methods.luhn import score_by_luhn
lazy from textsum.summarization.methods.sumbasic import score_by_sumbasic
lazy from textsum.summarization.methods.textrank import score_by_textrank

type Scorer = Callable[[SentenceMatrix, SummaryOptions], SentenceScores]

_WEIGHTING_PARAMETERS = ("tf", "idf", "base")


class Method(NamedTuple):
    load_scorer: Callable[[], Scorer]
    """Imports the method's module."""
    parameters: tuple[str, ...] = ()
    """The options that it takes besides those that every method does."""
    stems: bool = True


METHODS: dict[MethodName, Method] = {
    "coverage": Method(lambda: score_by_coverage, ("query",)),
    "cosine": Method(lambda: score_by_cosine, _WEIGHTING_PARAMETERS, stems=False),
    "lexrank": Method(lambda: score_by_lexrank, _WEIGHTING_PARAMETERS),
    "textrank": Method(lambda: score_by_textrank),
    "lsa": Method(lambda: score_by_lsa),
    "luhn": Method(lambda: score_by_luhn),
    "sumbasic": Method(lambda: score_by_sumbasic),
    "kl": Method(lambda: score_by_kl),
    "lead": Method(lambda: score_by_lead),
}


def check_parameters(name: MethodName, provided_parameters: Iterable[str]) -> None:
    """Reject a parameter that the method would ignore."""
    for parameter in provided_parameters:
        accepting = [other for other, method in METHODS.items() if parameter in method.parameters]
        if accepting and name not in accepting:
            raise OptionError(
                f"`method={name!r}` does not use `{parameter}`; use "
                + " or ".join(f"`method={other!r}`" for other in accepting)
            )
