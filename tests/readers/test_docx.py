import pytest
from readers.readable import FIXTURES, build_zip, read_body, read_outline

from textsum.document import Role
from textsum.errors import InputError
from textsum.io import limits

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
NAMESPACES = f'xmlns="{NAMESPACE}" xmlns:w="{NAMESPACE}"'
SUPERSCRIPT = '<vertAlign w:val="superscript"/>'


def build_docx(*parts, doctype="", styles="", members=None):
    document = f"{doctype}<document {NAMESPACES}><body>{''.join(parts)}</body></document>"
    members = {"word/document.xml": document} | (members or {})
    if styles:
        members["word/styles.xml"] = f"<styles {NAMESPACES}>{styles}</styles>"
    return build_zip(members, template="libreoffice.docx")


def build_run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def build_paragraph(text, style="Normal", properties=""):
    return f'<p><pPr><pStyle w:val="{style}"/>{properties}</pPr>{build_run(text)}</p>'


def build_style(name, parent="", properties=""):
    content = f'<name w:val="{name}"/><basedOn w:val="{parent}"/>{properties}'
    return f'<style w:styleId="{name}">{content}</style>'


def build_row(*texts, properties=""):
    cells = "".join(f"<tc>{build_paragraph(text)}</tc>" for text in texts)
    return f"<tr><trPr>{properties}</trPr>{cells}</tr>"


def build_docx_with_chunk(name, content, count=1):
    relationship = f'<Relationship Id="c" Type="a/aFChunk" Target="{name}"/>'
    members = {"word/_rels/document.xml.rels": f"<Relationships>{relationship}</Relationships>"}
    chunks = ['<altChunk w:id="c"/>'] * count
    members[f"word/{name}"] = content
    return build_docx(build_paragraph("Pumps rust."), *chunks, members=members)


def read_paragraph(*runs):
    [text] = read_outline(build_docx(f"<p>{''.join(runs)}</p>"))
    return text


def test_tracked_changes_are_accepted():
    changes = f"<del><r><delText>noon</delText></r></del><ins>{build_run('dawn.')}</ins>"
    moves = f"<moveFrom>{build_run(' Gone.')}</moveFrom><moveTo>{build_run(' Moved.')}</moveTo>"
    document = build_docx(
        f"<p>{build_run('We sail at ')}{changes}{moves}</p>",
        build_paragraph("Two became ", properties="<rPr><del/></rPr>"),
        build_paragraph("one."),
        f"<tbl>{build_row('Old', 'row', properties='<del/>')}</tbl>",
    )
    assert read_outline(document) == ["We sail at dawn. Moved.", "Two became one."]


def test_links_and_content_controls_are_read_without_field_codes():
    link = f"<hyperlink>{build_run('the map.')}</hyperlink><r><instrText>REF x</instrText></r>"
    control = f"<sdt><sdtContent>{link}</sdtContent></sdt>"
    assert read_paragraph(build_run("See"), "<r><ptab/></r>", control) == "See the map."


@pytest.mark.parametrize("flag", ["vanish", "strike", "dstrike"])
def test_hidden_and_struck_text_is_skipped_in_runs_and_styles(flag):
    styles = build_style("Base", "", f"<rPr><{flag}/></rPr>") + build_style("Hint", "Base")
    runs = build_run("A", f"<{flag}/>") + build_run("B", '<rStyle w:val="Hint"/>')
    visible_run = build_run("Seals leak.", f'<{flag} w:val="0"/>')
    document = build_docx(
        f"<p>{runs}{build_run('Pumps rust.')}</p>",
        build_paragraph("Remove this hint.", "Hint"),
        f'<p><pPr><pStyle w:val="Hint"/></pPr>{visible_run}</p>',
        styles=styles,
    )
    assert read_outline(document) == ["Pumps rust.", "Seals leak."]


def test_placeholder_text_is_skipped():
    control = "<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{}</sdtContent></sdt>".format
    paragraph = f"<p>{build_run('Pumps rust.')}{control(build_run('Pick a date.'))}</p>"
    document = build_docx(control(build_paragraph("Type here.")), paragraph)
    assert read_outline(document) == ["Pumps rust."]


def test_exponents_are_kept_and_citation_numbers_are_dropped():
    texts = ["It lost 10", "6", " litres in spring", "3", ",", "4", "."]
    runs = (build_run(text, SUPERSCRIPT * (index % 2)) for index, text in enumerate(texts))
    assert read_paragraph(*runs) == "It lost 10⁶ litres in spring."


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        ('<r><sym w:font="Symbol" w:char="F06D"/></r>', "Add 5 µg."),
        (build_run("m", '<rFonts w:ascii="Symbol"/>'), "Add 5 µg."),
        ('<r><sym w:font="Wingdings" w:char="F06D"/></r>', "Add 5 g."),
    ],
)
def test_symbol_fonts_are_decoded(run, expected):
    assert read_paragraph(build_run("Add 5 "), run, build_run("g.")) == expected


@pytest.mark.parametrize(
    ("tag", "operands", "expected"),
    [
        ("f", {"num": "3", "den": "4"}, "3/4"),
        ("f", {"num": "a+b", "den": "2"}, "(a+b)/2"),
        ("sSup", {"e": "10", "sup": "-6"}, "10⁻⁶"),
        ("sSup", {"e": "x", "sup": "n+1"}, "x^(n+1)"),
        ("sSub", {"e": "x", "sub": "i"}, "x_i"),
        ("rad", {"deg": "", "e": "2"}, "√2"),
        ("d", {"e": "a-b"}, "(a-b)"),
    ],
)
def test_equations_are_written_on_one_line(tag, operands, expected):
    content = "".join(f"<{name}>{build_run(text)}</{name}>" for name, text in operands.items())
    equation = f"<oMath><{tag}><{tag}Pr/>{content}</{tag}></oMath>"
    assert read_paragraph(build_run("Take "), equation, build_run(".")) == f"Take {expected}."


def test_heading_levels_come_from_inheritance_and_outline_levels():
    styles = build_style("heading 2") + build_style("Topic", "heading 2")
    styles += build_style("Lead", "heading 2", '<pPr><outlineLvl w:val="9"/></pPr>')
    styles += build_style("A", "B") + build_style("B", "A")
    document = build_docx(
        build_paragraph("Log", "Title"),
        build_paragraph("Faults", "Topic"),
        build_paragraph("In brief", "Lead"),
        build_paragraph("Seals", properties='<outlineLvl w:val="2"/>'),
        build_paragraph("The tenant pays.", properties='<outlineLvl w:val="2"/>'),
        f"<p>{build_run('Costs', '<b/>')}</p>",
        build_paragraph("Cyclic styles end.", "A"),
        styles=styles,
    )
    assert [block.heading_level for block in read_body(document)] == [0, 2, 0, 3, 0, 4, 0]


def test_a_drop_cap_joins_its_word():
    drop_cap = build_paragraph("P", properties='<framePr w:dropCap="drop"/>')
    assert read_outline(build_docx(drop_cap, build_paragraph("umps rust."))) == ["Pumps rust."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<html><title>Export</title><p>Seals leak.</p></html>"),
        ("a.rtf", r"{\rtf1 Seals leak.}"),
        ("a.txt", "Seals leak."),
        ("a.docx", build_docx(build_paragraph("Seals leak."))),
    ],
    ids=["html", "rtf", "txt", "docx"],
)
def test_an_embedded_document_is_read(name, content):
    assert read_outline(build_docx_with_chunk(name, content)) == ["Pumps rust.", "Seals leak."]


def test_embedded_archives_share_the_size_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_INPUT_BYTES", 500_000)
    embedded = build_docx(build_paragraph("a" * 200_000))
    with pytest.raises(InputError, match="more than 1 GiB"):
        read_body(build_docx_with_chunk("a.docx", embedded, count=3))


def test_a_text_box_is_read_once_after_its_paragraph():
    box = f"<txbxContent>{build_paragraph('In a box.')}</txbxContent>"
    choices = f"<AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback>"
    runs = f"{build_run('Pumps ')}<r>{choices}</AlternateContent></r>{build_run('rust.')}"
    assert read_outline(build_docx(f"<p>{runs}</p>")) == ["Pumps rust.", "In a box."]


def test_styles_and_bold_labels_give_roles():
    document = build_docx(
        build_paragraph("Log", "Title"),
        build_paragraph("Why? 2", "TOC1"),
        build_paragraph("Why?", "Heading2"),
        build_paragraph("Pumps rust."),
        f"<p>{build_run('Costs', '<b/>')}</p>",
        f"<p>{build_run('Mind this.', '<b/>')}</p>",
        build_paragraph("Parts.", "Caption"),
    )
    assert read_outline(document) == [
        "TITLE: Log",
        "BOILERPLATE: Why? 2",
        "HEADING: Why?",
        "Pumps rust.",
        "HEADING: Costs",
        "Mind this.",
        "ASIDE: Parts.",
    ]


def test_code_paragraphs_form_one_block():
    lines = [build_paragraph(line, "SourceCode") for line in ("if wet:", "    drain()")]
    block = read_body(build_docx(build_paragraph("Run this."), *lines))[-1]
    assert (block.role, block.text) == (Role.CODE, "if wet:\n    drain()")


def test_prose_in_a_table_is_body_text():
    prose = "The board agreed to replace both valves."
    document = build_docx(f"<tbl>{build_row('Pump', 'Ten years')}{build_row('1', prose)}</tbl>")
    assert read_outline(document) == ["ASIDE: Pump | Ten years", "ASIDE: 1", prose]


def test_prose_after_a_contents_list_is_body_text():
    prose = "Every valve in the district is tested twice a year by the crew."
    texts = ["Contents", "Valves 2", "Drains 3", "Meters 5", prose]
    document = build_docx(build_paragraph("Manual", "Heading1"), *map(build_paragraph, texts))
    assert [block.text for block in read_body(document) if block.role == Role.BODY] == [prose]


def test_headings_without_styles_are_inferred():
    document = build_docx(*map(build_paragraph, ["Log", "Pumps rust.", "Costs", "They are high."]))
    assert read_outline(document) == [
        "TITLE: Log",
        "Pumps rust.",
        "HEADING: Costs",
        "They are high.",
    ]


@pytest.mark.parametrize(
    "header", ["0:0:{second}.0 --> 0:0:59.0\n{name}", "\n{name}   0:{second}"], ids=["2022", "2024"]
)
def test_a_teams_transcript_has_speakers_and_times(header):
    turns = [("Ann Oru", 15, "The pump failed."), ("Bo Lind", 21, "We fixed it.")]
    turns.append(("Ann Oru", 40, "Thank you both."))
    texts = (f"{header.format(name=name, second=second)}\n{text}" for name, second, text in turns)
    paragraphs = (build_paragraph(text.replace("\n", "</t><br/><t>")) for text in texts)
    assert [
        (block.speaker, block.anchors[0].time_ms // 1000, block.text, block.anchors[0].line)
        for block in read_body(build_docx(*paragraphs))
    ] == [(*turn, None) for turn in turns]


def test_a_converted_text_file_is_plain_text():
    lines = [build_paragraph(line, "Plain Text") for line in ("The pump at", "Eastfield failed.")]
    assert read_body(build_docx(*lines)) == "The pump at\nEastfield failed."


def test_an_entity_includes_no_file():
    doctype = f'<!DOCTYPE document [<!ENTITY x SYSTEM "{(FIXTURES / "report.md").as_uri()}">]>'
    document = build_docx(build_paragraph("Pumps rust.&x;"), doctype=doctype)
    assert read_outline(document) == ["Pumps rust."]


def test_deep_nesting_is_refused():
    with pytest.raises(InputError, match="nested too deeply"):
        read_body(build_docx("<sdt>" * 1500, build_paragraph("Deep."), "</sdt>" * 1500))
