from email.message import EmailMessage

import pytest
from readers.readable import read_outline

from textsum.readers.reader import RawInput
from textsum.readers.web import is_mhtml

TEXT = " ".join(["The café by the pump is closed."] * 5)


def build_message(headers, charset="utf-8", has_frame=False):
    message = EmailMessage()
    if has_frame:
        message.add_related("<p>An advert.</p>", subtype="html", cid="<frame>")
    page = f"<p>{TEXT}</p>"
    message.add_related(page, subtype="html", charset=charset, cte="quoted-printable", cid="<page>")
    message.add_related("p { color: red }", subtype="css")
    if has_frame:
        message.set_param("start", "<page>")
    return f"{headers}\n".encode() + message.as_bytes()


@pytest.mark.parametrize("name", ["-", "page.mht", "export.doc"])
@pytest.mark.parametrize("headers", ["From: <Saved by Blink>", "Subject: Exported From A Wiki"])
def test_a_saved_page_is_recognized_under_any_name(headers, name):
    assert read_outline(build_message(headers), name) == [TEXT]


def test_the_start_parameter_names_the_main_part():
    assert read_outline(build_message("From: <Saved by Blink>", has_frame=True)) == [TEXT]


@pytest.mark.parametrize("charset", ["cp850", "macintosh", "iso-8859-1"])
def test_the_part_is_decoded_by_its_charset(charset):
    assert read_outline(build_message("From: <Saved by Blink>", charset)) == [TEXT]


@pytest.mark.parametrize("headers", ["From: ann@example.org", "From: Ann\nTo: Bo"])
def test_a_mail_with_inline_parts_is_not_mhtml(headers):
    assert not is_mhtml(RawInput(build_message(headers), "-"))
