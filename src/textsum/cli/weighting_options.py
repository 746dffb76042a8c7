"""The options that weight terms."""

from textsum.cli.help import Decorator, option
from textsum.cli.options import PATH, compose_decorators, create_choice
from textsum.options import Base, IdfFormula, TfFormula

background_option = option(
    "--background",
    group="Weights",
    type=PATH,
    metavar="PATH",
    multiple=True,
    help="Take document frequencies from this file or directory.",
)


def tf_option(default: str = "tokens", *, help: str = "") -> Decorator:
    formulas = (
        "count; tokens (count / tokens); distinct (count / distinct terms); "
        "log (1 + ln count); binary."
    )
    return option(
        "--tf",
        group="Weights",
        type=create_choice(TfFormula),
        metavar="FORMULA",
        help=f"{help or formulas} Default: {default}.",
    )


def idf_options(default: str = "plain", *, help: str = "") -> Decorator:
    formulas = "plain: log10(N/df); shifted: ln(N/(1+df)); smooth: ln((1+N)/(1+df))+1; none."
    return compose_decorators(
        option(
            "--idf",
            group="Weights",
            type=create_choice(IdfFormula),
            metavar="FORMULA",
            help=f"{help or formulas} Default: {default}.",
        ),
        option("--base", group="Weights", type=create_choice(Base), help="Another base for idf."),
    )
