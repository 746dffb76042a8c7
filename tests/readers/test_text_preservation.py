"""Text that resembles markup, a bullet or code, and must stay as it is."""

import textsum
from textsum.language.html_remnants import strip_html_remnants
from textsum.readers.conversation.mail.listings import is_listing


def test_a_spaced_minus_sign_is_no_bullet():
    text = "- 5 degrees was the lowest reading."
    assert str(textsum.summarize(text)) == text


def test_an_escaped_surrogate_pair_is_not_replaced():
    assert strip_html_remnants("A &amp; B &#55357;&#56832;") == "A & B &#55357;&#56832;"


def test_chinese_prose_with_an_assignment_is_no_listing():
    assert not is_listing("请把timeout=30改成60")
    assert is_listing("timeout=30")
