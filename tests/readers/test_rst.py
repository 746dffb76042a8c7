import pytest
from readers.readable import read_body, read_outline

import textsum

MANUAL = """\
======
Manual
======

.. _valves:

.. a comment

Valves
------

Open the `main
valve <https://example.org/>`_ first.
Then wait.

.. versionadded:: 2.1
   The valve has a motor.

.. code-block:: python
   :caption: Example

   if wet:
       drain()

.. function:: close(valve)
   :noindex:

   Close the valve.

   .. note:: It takes a minute.

.. toctree::

   pumps
"""


@pytest.mark.parametrize("name", ["a.rst", "a.RST.txt", "-"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_structure_and_lines(name, line_end):
    assert [
        (block.role.name, block.heading_level, block.text, [a.line for a in block.anchors])
        for block in read_body(MANUAL.replace("\n", line_end), name)
    ] == [
        ("TITLE", 1, "Manual", [2]),
        ("HEADING", 2, "Valves", [9]),
        ("BODY", 0, "Open the main valve first. Then wait.", [12, 13, 14]),
        ("BODY", 0, "The valve has a motor.", [17]),
        ("CODE", 0, "if wet:\n    drain()", [22, 23]),
        ("CODE", 0, "close(valve)", [25]),
        ("BODY", 0, "Close the valve.", [28]),
        ("BODY", 0, "It takes a minute.", [30]),
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Call :py:func:`~pump.start` or :ref:`stop it <stop>`.", "Call start or stop it."),
        (r"It holds 10\ :sup:`6` litres [1]_.", "It holds 10⁶ litres."),
        (r"Add :math:`\frac{1}{2}` cup, as :pep:`8` says.", "Add 1/2 cup, as PEP 8 says."),
        ("|Name| rusts.\n\n.. |name| replace:: The *pump*", "The pump rusts."),
        ("An *unclosed mark stays.", "An *unclosed mark stays."),
        (".. seealso:: Read the manual.", "Read the manual."),
        (".. only:: html\n\n   Pumps rust.", "Pumps rust."),
        (".. raw:: html\n\n   <b>No.</b>\n\nPumps rust.", "Pumps rust."),
        ("====  ===\nPump  Ten\n====  ===", "ASIDE: Pump | Ten"),
        (":Author: Ann Oru", "ASIDE: Author | Ann Oru"),
    ],
)
def test_markup_is_not_printed(capfd, source, expected):
    assert read_outline(source, "a.rst") == [expected]
    assert capfd.readouterr() == ("", "")


def test_no_file_is_included(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("Seals leak.")
    directives = f".. include:: {other}\n\n.. csv-table::\n   :file: {other}\n"
    (tmp_path / "a.rst").write_text(f"Pumps rust.\n\n{directives}")
    document = textsum.read(tmp_path / "a.rst")
    assert [block.text for block in document.body] == ["Pumps rust."]
    assert f"included files are not read ({other})" in document.notices[0]


def test_an_unmatched_start_string_affects_no_other_markup():
    source = "The *pump has ``two`` seals.\n\nThe *valve* has :term:`one`.\n"
    assert read_outline(source, "a.rst") == ["The *pump has two seals.", "The valve has one."]


def test_a_nul_character_joins_no_words():
    assert read_outline("The pump\0 failed.", "a.rst") == ["The pump failed."]


def test_a_doubled_carriage_return_ends_no_paragraph():
    assert read_outline("The pump\r\r\nfailed.\r\r\n", "a.rst") == ["The pump failed."]


def test_a_header_of_fields_gives_the_title():
    text = "PEP: 9\nTitle: On pumps\nAuthor: Ann\nStatus: Draft\n\nThey rust."
    outline = read_outline(text, "a.rst")
    assert [line.partition(": ")[0] for line in outline[1:]] == ["BOILERPLATE", "They rust."]
    assert outline[0] == "TITLE: On pumps"
