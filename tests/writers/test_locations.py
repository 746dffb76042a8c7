import pytest

from textsum.writers.locations import format_location


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"page": 12, "section": "Pumps"}, "p. 12"),
        ({"page": 3, "source": "talk.PPTX"}, "slide 3"),
        ({"line": 40}, "line 40"),
        ({"time": 0.0}, "0:00"),
        ({"time": 845.9, "line": 7, "speaker": "Ann Oru"}, "14:05 Ann Oru"),
        ({"time": 3725.0, "speaker": "Ann Oru", "group": "Ann Oru"}, "1:02:05"),
        ({"line": 7, "speaker": "Ann Oru"}, "line 7, Ann Oru"),
        ({"page": None, "line": None, "time": None}, ""),
    ],
)
def test_short_location(row, expected):
    assert format_location(row) == expected


def test_the_section_is_added_on_request_unless_it_is_the_group():
    row = {"page": 2, "section": "Pumps"}
    assert format_location(row, with_section=True) == "p. 2, Pumps"
    assert format_location(row | {"group": "Pumps"}, with_section=True) == "p. 2"
