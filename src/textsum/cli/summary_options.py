"""The options that `summarize` and `batch` share."""

from typing import get_args

from textsum.cli.help import option
from textsum.cli.options import COUNT, PATH, compose_decorators, create_choice, word_options
from textsum.cli.weighting_options import idf_options, tf_option
from textsum.options import MethodName, Order

_WEIGHT_HELP = "As in tfidf, for --method cosine."

_length_options = compose_decorators(
    option("-k", group="Length", type=COUNT, help="Sentences to keep. Default: 3."),
    option("--ratio", group="Length", type=float, metavar="R", help="This share of the sentences."),
    option("--words", group="Length", type=COUNT, help="At most this many words."),
    option("--characters", group="Length", type=COUNT, help="At most this many characters."),
    option("--max-tokens", group="Length", type=COUNT, help="At most this many tokens."),
    option(
        "--tokenizer",
        group="Length",
        type=PATH,
        metavar="FILE",
        help="The Hugging Face tokenizer.json for --max-tokens.",
    ),
)
summary_options = compose_decorators(
    _length_options,
    option(
        "--method",
        group="Choice",
        type=create_choice(MethodName),
        metavar="NAME",
        help=f"{', '.join(get_args(MethodName))}. Default: coverage.",
    ),
    option(
        "--query",
        group="Choice",
        metavar="TEXT",
        help="Focus on this question or subject. For --method coverage.",
    ),
    option(
        "--order",
        group="Choice",
        type=create_choice(Order),
        metavar="ORDER",
        help="document (default), or score for the best first.",
    ),
    tf_option(help=_WEIGHT_HELP),
    idf_options(help=_WEIGHT_HELP),
    word_options(stem_default="on, but off for --method cosine"),
)
