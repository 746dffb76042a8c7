import pytest

import textsum
from textsum.document import Block, Document, Role

MANUAL = """\
# Pump manual

## Seals

### Wear

The rubber seal wears out within a year.

### Replacement

A new seal takes ten minutes to fit.

## Empty

## Valves

The outlet valve must be greased every month.
"""


def summarize_groups(sources, group_by, **options):
    summaries = textsum.summarize(sources, group_by=group_by, method="lead", k=1, **options)
    return [(summary.group, summary.sentences[0].text) for summary in summaries]


def build_document(source, attribute, pairs):
    return Document(source, [Block(text, **{attribute: value}) for value, text in pairs])


@pytest.fixture
def manual(tmp_path):
    (tmp_path / "manual.md").write_text(MANUAL)
    return textsum.read(tmp_path / "manual.md")


def test_sections_are_those_of_the_outermost_level_that_has_several(manual):
    assert summarize_groups(manual, "section") == [
        ("Seals", "The rubber seal wears out within a year."),
        ("Valves", "The outlet valve must be greased every month."),
    ]


@pytest.mark.parametrize("depth", [2, 9])
def test_depth_goes_further_down(manual, depth):
    names = [name for name, _ in summarize_groups(manual, "section", depth=depth)]
    assert names == ["Seals > Wear", "Seals > Replacement", "Valves"]


def test_sections_with_the_same_name_never_merge(manual):
    assert len(summarize_groups([manual, manual], "section")) == 4
    section = [Block("Notes", Role.HEADING, 1), Block("The pump failed.")]
    assert len(summarize_groups(Document("a", section * 2), "section")) == 2


@pytest.mark.parametrize("kind", ["speaker", "thread"])
def test_groups_merge_across_files_unless_each_is_given(kind):
    first = build_document("a", kind, [("Ann", "Pumps rust."), ("Bo", "Seals leak.")])
    second = build_document("b", kind, [("Bo", "Valves stick.")])
    assert [name for name, _ in summarize_groups([first, second], kind)] == ["Ann", "Bo"]
    assert summarize_groups([first, second], kind, each=True)[1:] == [
        ("Bo", "Seals leak."),
        ("Bo", "Valves stick."),
    ]


def test_field_values_group_in_order_of_first_occurrence_without_their_spaces():
    values = [("kettle ", "It boils fast."), ("fan", "It hums."), (" kettle", "The lid broke.")]
    records = build_document("a", "fields", [({"Product": name}, text) for name, text in values])
    table = textsum.summarize(records, group_by="product", method="lead").table()
    assert list(zip(table["group"], table["index"], strict=True)) == [
        ("kettle", 1),
        ("kettle", 3),
        ("fan", 2),
    ]
    with pytest.raises(textsum.InputError, match="no field 'brand', only 'Product'"):
        textsum.summarize(records, group_by="brand")


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("section", "no headings"),
        ("speaker", "no speakers"),
        ("thread", "no mail"),
        ("id", "no records"),
    ],
)
@pytest.mark.parametrize("each", [False, True])
def test_a_document_without_the_structure_is_an_error(kind, cause, each):
    with pytest.raises(textsum.InputError, match=cause):
        textsum.summarize("The pump failed. Crews fixed it.", group_by=kind, each=each)


def test_the_command_reports_such_a_document_and_groups_the_others(run_cli, tmp_path):
    (tmp_path / "manual.md").write_text(MANUAL)
    (tmp_path / "note.txt").write_text("The pump failed.")
    status, out, err = run_cli("summarize", tmp_path, "--group-by", "section", "-k", 1)
    assert [line.partition("\t")[0] for line in out.splitlines()] == ["Seals", "Valves"]
    assert status == 1 and "note.txt: has no headings" in err


def test_depth_needs_sections():
    with pytest.raises(textsum.OptionError, match="depth"):
        textsum.summarize("The pump failed.", depth=2)


def test_a_quote_of_another_file_in_the_thread_counts_once():
    question = build_document("1.eml", "thread", [("Pump", "The seal leaks.")])
    reply = build_document("2.eml", "thread", [("Pump", "We fixed it. The seal leaks.")])
    roles = [each.role for each in textsum.summarize([question, reply], all=True).sentences]
    assert roles == [Role.BODY, Role.BODY, Role.BOILERPLATE]


def test_a_file_that_only_repeats_another_is_no_error():
    message = build_document("1.eml", "thread", [("Pump", "The seal leaks.")])
    assert summarize_groups([message, message], "thread") == [("Pump", "The seal leaks.")]


def test_headings_stay_out_of_groups_of_lines(manual):
    assert summarize_groups(manual, "section", unit="line") == summarize_groups(manual, "section")


def test_a_conversation_as_one_unit_keeps_each_label():
    turns = [
        Block(text, speaker=name, label=f"{name}: ")
        for name, text in [("Ann", "It leaks."), ("Bo", "I know.")]
    ]
    assert str(textsum.summarize(Document("a", turns), unit="file")) == "Ann: It leaks. Bo: I know."
