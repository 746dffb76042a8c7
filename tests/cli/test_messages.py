import pytest

from textsum.cli.commands.summarize import summarize
from textsum.cli.messages import rewrite_parameters


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("`k` and `ratio`", "-k and --ratio"),
        ("needs `method='lead'`", "needs --method lead"),
        ("`group_by`, `max_tokens=5`, `jobs`, `output`", "--group-by, --max-tokens 5, --jobs, -o"),
        ("`each=True`, `stem=False`", "--each, --no-stem"),
        ("`query='tide mill'`", "--query 'tide mill'"),
        ("`draft`.txt: no `files`", "`draft`.txt: no `files`"),
    ],
)
def test_only_parameters_that_are_options_are_rewritten(message, expected):
    assert rewrite_parameters(message, summarize) == expected


@pytest.mark.parametrize("format_name", ["plain", "json", "table", "markdown", "html"])
def test_a_notice_is_one_line_on_standard_error(run_cli, article, format_name):
    result = run_cli("summarize", article, "--query", "walrus", "--format", format_name)
    assert (result.status, result.err.count("\n")) == (0, 1)
    assert result.out and result.err.startswith("textsum: ") and "query" in result.err


def test_a_repeated_notice_is_printed_once(run_cli, article):
    result = run_cli("summarize", article, article, "--each", "--query", "walrus")
    assert (result.status, result.err.count("\n")) == (0, 1)
