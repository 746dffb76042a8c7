from readers.readable import build_zip, read_body, read_outline

import textsum


def build_relationships(*entries):
    elements = (
        f'<Relationship Id="{index}" Type="a/{kind}" Target="{target}"/>'
        for index, (kind, target) in enumerate(entries)
    )
    return f"<Relationships>{''.join(elements)}</Relationships>"


def build_run(text, attributes=""):
    return f"<r><rPr {attributes}/><t>{text}</t></r>"


def build_shape(text, placeholder="body", attributes=""):
    properties = f'<nvSpPr><cNvPr {attributes}/><nvPr><ph type="{placeholder}"/></nvPr></nvSpPr>'
    runs = text if text.startswith("<") else build_run(text)
    return f"<sp>{properties}<txBody><p>{runs}</p></txBody></sp>"


def build_slide(*shapes, attributes=""):
    return f"<sld {attributes}><cSld><spTree>{''.join(shapes)}</spTree></cSld></sld>"


def build_pptx(*slides, members=None):
    """The part names are in the reverse of presentation order."""
    names = [f"slides/slide{len(slides) - index}.xml" for index in range(len(slides))]
    entries = "".join(f'<sldId r:id="{index}" id="9"/>' for index in range(len(slides)))
    return build_zip(
        {
            "_rels/.rels": build_relationships(("officeDocument", "ppt/presentation.xml")),
            "ppt/presentation.xml": f'<a xmlns:r="urn:r"><sldIdLst>{entries}</sldIdLst></a>',
            "ppt/_rels/presentation.xml.rels": build_relationships(*(("slide", n) for n in names)),
        }
        | {f"ppt/{name}": slide for name, slide in zip(names, slides, strict=True)}
        | (members or {})
    )


def test_slides_are_numbered_in_presentation_order(tmp_path):
    path = tmp_path / "deck"
    path.write_bytes(
        build_pptx(
            build_slide(build_shape("Flood review", "ctrTitle")),
            build_slide(build_shape("Unused draft."), attributes='show="0"'),
            build_slide(build_shape("The drain was blocked."), build_shape("Causes", "title")),
        )
    )
    document = textsum.read(path)
    assert [
        (block.text, block.role.name, block.heading_level, block.anchors[0].page)
        for block in document.body
    ] == [
        ("Flood review", "TITLE", 0, 1),
        ("Causes", "HEADING", 1, 3),
        ("The drain was blocked.", "BODY", 0, 3),
    ]
    assert document.notices == (f"{path}: skipped 1 hidden slide",)


def test_notes_and_diagrams_are_read_and_footers_are_not():
    footers = [build_shape("Internal", kind) for kind in ("ftr", "sldNum", "dt", "hdr")]
    relationships = build_relationships(("notesSlide", "../n.xml"), ("diagramData", "../d.xml"))
    members = {
        "ppt/slides/_rels/slide1.xml.rels": relationships,
        "ppt/n.xml": build_slide(build_shape("Mention the cost."), *footers),
        "ppt/d.xml": f"<data><p>{build_run('Drain the hall.')}</p></data>",
    }
    slide = build_slide(build_shape("Pumps rust."), '<relIds dm="1"/>', *footers)
    assert [block.text for block in read_body(build_pptx(slide, members=members))] == [
        "Pumps rust.",
        "Drain the hall.",
        "Mention the cost.",
    ]


def test_formatting_groups_and_tables():
    runs = build_run("We lost 10") + build_run("6", 'baseline="30000"')
    runs += build_run(" pints", 'strike="sngStrike"') + build_run(" litres.", 'baseline="0"')
    cells = "".join(f"<tc><p>{build_run(text)}</p></tc>" for text in ("Pump", "12"))
    slide = build_slide(
        f"<grpSp>{build_shape(runs)}{build_shape('Draft.', attributes='hidden="1"')}</grpSp>",
        f"<graphicFrame><tbl><tr>{cells}</tr></tbl></graphicFrame>",
    )
    assert read_outline(build_pptx(slide)) == ["We lost 10⁶ litres.", "ASIDE: Pump | 12"]
