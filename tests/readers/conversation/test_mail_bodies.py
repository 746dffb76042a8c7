import random
import textwrap

import pytest
from readers.conversation.conversation_helpers import list_turns, read_blocks, read_sentences

from textsum.document import Role
from textsum.readers.conversation import parse_conversation

QUESTION = "Can we replace the pump at Eastfield before the spring floods arrive?"
ANSWER = "Yes, the supplier can deliver a new one on Friday."
HEADERS = "From: Bo Lind <bo@example.org>\nMessage-ID: <2@example.org>\nSubject: Re: Pump\n\n"


def read_turns(body):
    return list_turns(read_blocks(HEADERS + body))


@pytest.mark.parametrize(
    "attribution",
    [
        "On Monday, Ann Oru wrote:",
        "On Mon, Jan 4, 2027 at 9:01 AM Ann Oru <ann@example.org> wrote:",
        "On Mon, Jan 4, 2027 at 9:01 AM Ann Oru <\nann@example.org> wrote:",
        "On Mon, Jan 4, 2027 at 9:01 AM, Ann Oru <ann@example.org>\nwrote:",
        "On 4 Jan 2027, at 09:01, Ann Oru wrote:",
        "On Mon, Jan 04, 2027 at 09:01:10AM +0100, Ann Oru wrote:",
        'On 1/4/27 9:01 AM, "Ann Oru" <ann@example.org> wrote:',
        "At 09:01 AM 1/4/2027 , Ann Oru wrote:",
        "Ann Oru <ann@example.org> writes:",
        "Ann Oru <ann at example.org> writes:",
        "On Mon, Jan 04, 2027 at 09:01:10AM +0100, Ann Oru mentioned:",
        "Ann Oru wrote on 4/1/27 09:01:",
        "Am 04.01.2027 um 09:01 schrieb Ann Oru <ann@example.org>:",
        "Am 04.01.27 um 09:01 schrieb Ann Oru:",
        "Le lun. 4 janv. 2027 à 09:01, Ann Oru <ann@example.org> a écrit :",
        "El lun, 4 ene 2027 a las 9:01, Ann Oru (<ann@example.org>) escribió:",
        "Op ma 4 jan 2027 om 09:01 schreef Ann Oru <ann@example.org>:",
        "пн, 4 янв. 2027 г. в 09:01, Ann Oru <ann@example.org>:",
        "Ann Oru <ann@example.org> 于2027年1月4日周一 09:01写道：",
    ],
)
def test_quote_without_its_original_is_body_under_its_author(attribution):
    body = f"{ANSWER}\n\n{attribution}\n> {QUESTION}\n"
    assert read_turns(body) == [("Bo Lind", ANSWER), ("Ann Oru", QUESTION)]
    assert list_turns(parse_conversation(body)) == [(None, ANSWER), ("Ann Oru", QUESTION)]


@pytest.mark.parametrize(
    "introduction",
    [
        "-----Original Message-----\nFrom: Ann Oru [mailto:ann@example.org]\nSent: Monday\n"
        "To: Bo Lind; Cy Dunn;\nDi Eng\nSubject: Pump\n",
        "________________________________\nFrom: Ann Oru\nSent: Monday\nTo: Bo\nSubject: Pump",
        "*From:* Ann Oru <ann@example.org>\n*Sent:* Monday\n*Subject:* Pump\n",
        "---------- Forwarded message ---------\nFrom: Ann Oru <ann@example.org>\nDate: Monday\n"
        "Subject: Pump\nTo: <bo@example.org>\n",
        "Begin forwarded message:\n\nFrom: Ann Oru <ann@example.org>\nSubject: Pump\n",
        "--- begin forwarded text\n\nSender: Pumps\nFrom: Ann Oru\nSubject: Pump\n",
        "Von: Ann Oru <ann@example.org>\nGesendet: Montag\nAn: Bo\nBetreff: Pumpe\n",
        "De : Ann Oru\nEnvoyé : lundi\nÀ : Bo\nObjet : Pompe\n",
        "On Mon, Jan 4, 2027 at 9:01 AM Ann Oru <ann@example.org> wrote:",
    ],
)
def test_unmarked_quote_is_body_under_its_author(introduction):
    body = f"{ANSWER}\n\n{introduction}\nHi Bo,\n\n{QUESTION}\n\nThanks,\nAnn\n"
    assert read_turns(body) == [("Bo Lind", ANSWER), ("Ann Oru", QUESTION)]


def test_inline_replies_and_nested_quotes_keep_their_authors():
    body = (
        "Ann Oru wrote:\n> Cy Dunn wrote:\n>> It leaks.\n>\n> Is it old?\n\nYes, very.\n\n"
        "> Who pays?\nWe do.\n"
    )
    assert read_turns(body) == [
        ("Cy Dunn", "It leaks."),
        ("Ann Oru", "Is it old?"),
        ("Bo Lind", "Yes, very."),
        ("Ann Oru", "Who pays?"),
        ("Bo Lind", "We do."),
    ]


@pytest.mark.parametrize(
    "ending",
    [
        "Best regards,\nBo Lind\nHead of operations\nAcme Pumps Ltd.\n+44 20 7946 0000",
        "Thanks!\n\nBo",
        "Cheers, Bo",
        "Bo",
        "-B",
        "Bo Lind | Acme Pumps\nwww.example.org",
        "-- \nBo Lind\nWe keep the water moving.",
        "Mit freundlichen Grüßen\nBo Lind",
        "Sent from my iPhone",
        "Bo\n\nThis e-mail is confidential and may be privileged. If you have received it in\n"
        "error, please notify the sender.",
        "_______________________________________________\nPumps mailing list\npumps@example.org\n"
        "https://example.org/mailman/listinfo/pumps",
        "--\nYou received this message because you are subscribed to the Pumps group.\n"
        "To unsubscribe from this group, send an email to pumps+unsubscribe@example.org.",
        "-----BEGIN PGP SIGNATURE-----\n\niQEzBAEBCAAdFiEE\n-----END PGP SIGNATURE-----",
    ],
)
def test_greetings_signatures_and_footers_are_boilerplate(ending):
    assert read_turns(f"Dear Ms. Oru,\n{ANSWER}\n\n{ending}\n") == [("Bo Lind", ANSWER)]


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Thanks!", "I will come on Friday"],
        ["We need these.", "- Seals", "- Bolts"],
        ["The price is confidential, so do not forward this message."],
        ["Hello, the pump has failed again."],
        ["Who is on call?", "Cy Dunn"],
        ["The crews are:", "Bo", "Cy Dunn", "Di Eng"],
        ["To unsubscribe a customer, open the admin page and clear the box."],
    ],
    ids=lambda paragraphs: paragraphs[0][:20],
)
def test_content_that_resembles_boilerplate_is_body(paragraphs):
    assert [text for _, text in read_turns("\n\n".join(paragraphs))] == paragraphs


def test_text_after_a_signature_is_body():
    turns = read_turns(f"{ANSWER}\n\nRegards,\nBo\n\nP.S. Bring the keys.\n")
    assert [text for _, text in turns] == [ANSWER, "P.S. Bring the keys."]


@pytest.mark.parametrize("width", [60, 72, 78])
def test_wrapped_paragraphs_and_list_items_are_one_block_each(width):
    rng = random.Random(width)
    words = ["pump", "Eastfield", "failed.", "The", "a", "valve,", "I", "replacement", "1990"]
    paragraphs = [f"The {' '.join(rng.choices(words, k=60))} failed." for _ in range(5)]
    items = [f"- Order {' '.join(rng.choices(words, k=20))} seals" for _ in range(3)]
    body = "\n\n".join(textwrap.fill(text, width) for text in paragraphs)
    body += "\n" + "\n".join(textwrap.fill(item, width, subsequent_indent="  ") for item in items)
    assert [text for _, text in read_turns(body)] == paragraphs + items


def test_patch_is_code():
    blocks = read_blocks(f"{HEADERS}{ANSWER}\n\ndiff --git a/x b/x\n-old\n+new\n")
    assert (blocks[-1].role, blocks[-1].text) == (Role.CODE, "diff --git a/x b/x\n-old\n+new")


PASTED_THREAD = f"""From: Bo Lind <bo@example.org>
Date: Tuesday 5 January
Subject: Re: Pump

{ANSWER}

On Monday, Ann wrote:
> Can we replace the pump at Eastfield
> before the spring floods arrive?

From: Ann Oru <ann@example.org>
Date: Monday 4 January
Subject: Pump

{QUESTION}
"""


def test_pasted_thread_counts_a_quote_once():
    blocks = parse_conversation(PASTED_THREAD)
    assert list_turns(blocks) == [("Bo Lind", ANSWER), ("Ann Oru", QUESTION)]
    assert {block.thread for block in blocks} == {"Pump"}


def test_pasted_thread_is_listed_whole_with_its_lines():
    rows = read_sentences(PASTED_THREAD, "thread.txt")
    assert " ".join(row.text for row in rows).split() == PASTED_THREAD.replace("\n>", "\n").split()
    assert (rows[-1].line, rows[-1].speaker, rows[-1].section) == (15, "Ann Oru", "Pump")


@pytest.mark.parametrize("marker", [">", "&gt;"])
def test_thread_without_line_ends_counts_a_quote_once(marker):
    text = (
        f"{QUESTION} It leaks badly at night. Regards, Ann Oru\n\n"
        f"On 4 May, Ann Oru wrote: {marker} {QUESTION} {marker} It leaks badly at night. {ANSWER} "
        "-- Bo Lind bo@example.org"
    )
    blocks = parse_conversation(text)
    assert list_turns(blocks) == [(None, f"{QUESTION} It leaks badly at night."), (None, ANSWER)]
    assert " ".join(block.text for block in blocks).split() == text.replace(marker, ">").split()


def test_thread_without_line_ends_omits_contact_details_and_quote_markers():
    text = (
        f"{QUESTION} It leaks badly at night. Ann Oru Harbour Office ann@example.org\n\n"
        f"&gt; {QUESTION} &gt; It leaks badly at night. &gt; Nobody has seen this line. {ANSWER}"
    )
    assert [text for _, text in list_turns(parse_conversation(text))] == [
        f"{QUESTION} It leaks badly at night.",
        f"Nobody has seen this line. {ANSWER}",
    ]


def test_menu_path_is_not_a_quote():
    text = "Choose File > Export... > PDF, and then wait until the dialog closes. " * 3
    assert parse_conversation(f"{text}\n\nThat is all.") is None


@pytest.mark.parametrize(
    "quote",
    [
        "> Can we replace the pump at Eastfield before the spring\n>2 floods\n> arrive?",
        "> Can we replace the pump at Eastfield before the spring 2\nfloods\n> arrive?",
        "  Ann> Can we replace the pump at Eastfield before the\n  Ann> spring 2 floods arrive?",
    ],
)
def test_irregular_quote_stays_whole_under_its_author(quote):
    assert read_turns(f"Ann Oru wrote:\n{quote}\n\n{ANSWER}") == [
        ("Ann Oru", QUESTION.replace("floods", "2 floods")),
        ("Bo Lind", ANSWER),
    ]


@pytest.mark.parametrize(
    "ending",
    [
        "- Bo",
        f"Bo.\n\n{'-' * 50}\nTired of your old pump? Get a new one!\nSee https://example.org/",
        "-------------- next part --------------\nThis text is from an attachment.",
    ],
)
def test_name_and_ruled_footer_are_not_body(ending):
    assert read_turns(f"{ANSWER}\n\n{ending}\n") == [("Bo Lind", ANSWER)]


def test_ragged_line_continues_its_sentence():
    body = (
        "The supplier told us that they can deliver a new pump and\n"
        "its seals by lorry to the hall at\nEastfield on the first Friday."
    )
    assert read_turns(body) == [("Bo Lind", body.replace("\n", " "))]


@pytest.mark.parametrize(
    "listing",
    [
        "14:08:56 the pump is in state 2",
        "pump.c:41: initializer is not constant",
        "$ make install",
        "flow = pump.read_flow(3)",
    ],
)
def test_code_and_logs_are_asides(listing):
    prose = "The function read_flow() is slow with max_flow=3"
    blocks = read_blocks(f"{HEADERS}{ANSWER}\n\n{listing}\n\n{prose}\n")
    assert [block.role for block in blocks[-3:]] == [Role.BODY, Role.ASIDE, Role.BODY]


def test_wrapped_sender_of_an_outlook_reply_is_the_speaker():
    headers = (
        "From: list-admin@example.org\n[mailto:list-admin@example.org] On Behalf Of Ann\nOru\n"
        "Sent: 4 January 2027 09:01\n"
        "Subject: [Waterworks] Replacement of the pump at Eastfield before the spring\nfloods"
    )
    turns = read_turns(f"{ANSWER}\n\n-----Original Message-----\n{headers}\n\n{QUESTION}")
    assert turns == [("Bo Lind", ANSWER), ("Ann Oru", QUESTION)]


def test_word_left_by_a_second_wrapping_does_not_end_its_paragraph():
    text = (
        "The supplier says that the only model in stock this spring is the new\nEastfield\n"
        "Turbo pump, which costs twice as much as the one that we asked for."
    )
    assert read_blocks(HEADERS + text)[-1].text == text
