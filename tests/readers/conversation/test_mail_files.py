import json
import mailbox
import random
from contextlib import suppress
from email.message import EmailMessage

import pytest
from readers.conversation.conversation_helpers import list_turns, read_blocks, read_document
from readers.conversation.outlook_file import build_outlook_file

import textsum
from textsum.document import Role
from textsum.errors import InputError

QUESTION = "Can we replace the pump at the café before the spring floods arrive?"
ANSWER = "Yes, the supplier can deliver a new one on Friday."
REPLY = f"{ANSWER}\n\nOn Monday, Ann wrote:\n> {QUESTION[:23]}\n> {QUESTION[24:]}\n"


def build_message(body=QUESTION, sender="Ann Oru", subject="Pump", day=4, headers=(), **options):
    message = EmailMessage()
    message["From"] = f"{sender} <someone@example.org>"
    message["Subject"] = subject
    message["Date"] = f"{day} Jan 2027 09:00:00 +0000"
    message["Message-ID"] = f"<{day}@example.org>"
    for name, value in dict(headers).items():
        message[name] = value
    message.set_content(body, **options)
    return message


def write_mbox(path, *messages):
    box = mailbox.mbox(path)
    for message in messages:
        box.add(message)
    box.close()
    return path


@pytest.mark.parametrize("name", ["a.eml", "a.txt", "-", "1799.M1P2.host:2,S"])
@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_message_is_decoded_under_any_name(name, cte, charset):
    message = build_message(sender="Zoë Oru", subject="Café pump", cte=cte, charset=charset)
    subject, *blocks = read_blocks(message.as_bytes(), name)
    assert (subject.label, subject.text) == ("Subject: ", "Café pump")
    assert (subject.role, subject.heading_level) == (Role.TITLE, 1)
    assert list_turns(blocks) == [("Zoë Oru", QUESTION)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_message_saved_by_an_editor(encoding):
    text = build_message(cte="8bit").as_bytes().decode().replace("\n", "\r\n")
    assert list_turns(read_blocks(text.encode(encoding))) == [("Ann Oru", QUESTION)]


@pytest.mark.parametrize("charset", ["us-ascii", "unknown-8bit", "hex"])
def test_wrong_charset_is_detected(charset):
    content = (
        f"From: Zoë <z@example.org>\nContent-Type: text/plain; charset={charset}\n\n{QUESTION}"
    )
    assert list_turns(read_blocks(content)) == [("Zoë", QUESTION)]


def test_records_can_hold_messages(run_cli):
    record = json.dumps({"text": build_message(cte="base64").as_string()})
    result = run_cli("batch", "-", "--input-format", "eml", stdin=record)
    assert QUESTION in json.loads(result.out)["summary"]


def test_flowed_text_is_unwrapped():
    headers = "From: Ann <a@example.org>\nContent-Type: text/plain; format=flowed; delsp=yes\n\n"
    turns = list_turns(read_blocks(headers + "The East \nfield  \nPump failed.\n> It  \n> Leaks."))
    assert turns == [("Ann", "The Eastfield Pump failed."), (None, "It Leaks.")]


def test_html_only_message():
    html = (
        f"<style>p {{}}</style><div>Hi Ann,<br><br>{ANSWER}<br>Thanks,<br>Bo</div>"
        "<div>On Monday, Ann Oru &lt;<a href='#'>a@example.org</a>&gt; wrote:</div>"
        f"<blockquote><p>{QUESTION}</p><p>Cy wrote:</p>"
        "<blockquote>It leaks.</blockquote></blockquote>"
    )
    message = build_message(html, "Bo Lind", subtype="html")
    expected = [("Bo Lind", ANSWER), ("Ann Oru", QUESTION), ("Cy", "It leaks.")]
    assert list_turns(read_blocks(message.as_bytes())) == expected


def test_outlook_html_reply():
    html = (
        f"<p>{ANSWER}</p><hr><p><b>From:</b> Ann Oru<br>\n<b>Sent:</b> Monday<br>\n<b>To:</b> Bo\n"
        f"Lind<br><b>Subject:</b> Pump</p><table><tr><td>{QUESTION}</td></tr></table>"
    )
    message = build_message(html, "Bo Lind", subtype="html")
    assert list_turns(read_blocks(message.as_bytes())) == [
        ("Bo Lind", ANSWER),
        ("Ann Oru", QUESTION),
    ]


@pytest.mark.parametrize("plain_text", [QUESTION, "", "Open this message in an HTML viewer."])
def test_one_alternative_is_read(plain_text):
    message = build_message(plain_text)
    message.add_alternative(f"<p>{QUESTION}</p>", subtype="html")
    assert list_turns(read_blocks(message.as_bytes())) == [("Ann Oru", QUESTION)]


def test_attachments_are_counted_and_not_read():
    message = build_message()
    message.add_attachment("Attached words.", filename="notes.txt")
    message.add_attachment(b"%PDF-1.4", maintype="application", subtype="pdf")
    document = read_document(message.as_bytes(), "a.eml")
    assert list_turns(document.body) == [("Ann Oru", QUESTION)]
    assert document.notices == ("a.eml: 2 attachments were not read",)


@pytest.mark.parametrize(
    "message",
    [
        build_message("-----BEGIN PGP MESSAGE-----\n\nhQEMA\n-----END PGP MESSAGE-----\n"),
        build_message(b"0\x82", maintype="application", subtype="pkcs7-mime"),
    ],
    ids=["PGP", "S/MIME"],
)
def test_encrypted_mail_is_refused_or_noticed(tmp_path, message):
    with pytest.raises(InputError, match="is encrypted mail"):
        read_document(message.as_bytes())
    path = write_mbox(tmp_path / "a.mbox", message, build_message(day=5))
    assert textsum.read(path).notices == (f"{path}: 1 encrypted message was not read",)


def test_parts_without_their_boundary_are_refused():
    message = build_message(cte="base64")
    message.add_attachment("Attached words.")
    with pytest.raises(InputError, match="is damaged mail"):
        read_document(message.as_bytes().replace(b'boundary="', b'boundary="x'))


def test_mbox_is_threaded_in_date_order(tmp_path):
    reference = {"In-Reply-To": "<4@example.org>"}
    path = write_mbox(
        tmp_path / "Inbox",
        build_message(REPLY, "Bo Lind", "New supplier", 6, reference),
        build_message("From May the rota changes.", "Cy", "Rota", 5),
        build_message(),
        build_message(),
        build_message("That suits me.", "Di", "RE: AW: rota", 7),
        build_message("From June it changes again.", "Cy", "Rota", 8),
    )
    blocks = textsum.read(path).body
    assert [(b.thread, b.speaker, b.text) for b in blocks if b.role == Role.BODY] == [
        ("Pump", "Ann Oru", QUESTION),
        ("Pump", "Bo Lind", ANSWER),
        ("Rota", "Cy", "From May the rota changes."),
        ("Rota", "Di", "That suits me."),
        ("Rota (2)", "Cy", "From June it changes again."),
    ]
    roles = [block.role.name for block in blocks if block.heading_level]
    assert roles == ["TITLE", "BOILERPLATE", "HEADING", "BOILERPLATE", "HEADING"]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_undecodable_message_does_not_hide_the_others(tmp_path, line_end):
    path = write_mbox(tmp_path / "a.mbox", build_message())
    binary_entry = b"From x Mon Jan  4 09:00:00 2027\nFrom: x\n\n" + bytes(range(256)) * 9 + b"\n\n"
    document = read_document((binary_entry + path.read_bytes()).replace(b"\n", line_end), "a.mbox")
    assert list_turns(document.body) == [("Ann Oru", QUESTION)]
    assert document.notices == ("a.mbox: 1 damaged message was not read",)


def test_mbox_separator_without_a_date():
    entries = [
        b"From \n" + build_message(body, day=day).as_bytes()
        for day, body in [(4, QUESTION), (5, ANSWER)]
    ]
    assert list_turns(read_blocks(b"\n".join(entries))) == [
        ("Ann Oru", QUESTION),
        ("Ann Oru", ANSWER),
    ]


def test_absent_original_that_is_quoted_twice_counts_once(tmp_path):
    replies = [build_message(REPLY, name, "Re: Pump", day) for name, day in [("Bo", 5), ("Cy", 6)]]
    blocks = textsum.read(write_mbox(tmp_path / "a.mbox", *replies)).body
    assert list_turns(blocks) == [("Bo", ANSWER), ("Ann", QUESTION), ("Cy", ANSWER)]


def test_directory_of_messages_is_grouped_by_thread(run_cli, tmp_path):
    (tmp_path / "1.eml").write_bytes(build_message().as_bytes())
    (tmp_path / "2.eml").write_bytes(build_message(REPLY, "Bo Lind", "Re: Pump", 5).as_bytes())
    result = run_cli("summarize", tmp_path, "--group-by", "thread", "-k", "5")
    assert result.out.splitlines() == [f"Pump\tAnn Oru: {QUESTION}", f"Pump\tBo Lind: {ANSWER}"]


OUTLOOK_PROPERTIES = {"0037001F": "RE: Pump", "0C1A001F": "Ann Oru", "0E04001F": "Bo Lind"}


@pytest.mark.parametrize(
    "body",
    [
        {"1000001F": QUESTION + "\r\n"},
        {"1000001E": QUESTION.encode("cp1252") + b"\0"},
        {"10130102": f"<p>{QUESTION}</p>".encode()},
    ],
    ids=["Unicode", "code page", "HTML"],
)
def test_outlook_message(body):
    document = read_document(build_outlook_file(OUTLOOK_PROPERTIES | body), "download")
    assert [block.text for block in document.body] == [
        "RE: Pump",
        "From: Ann Oru",
        "To: Bo Lind",
        "Date: Mon, 04 Jan 2027 09:00:00 GMT",
        QUESTION,
    ]
    assert {(block.speaker, block.thread) for block in document.body} == {("Ann Oru", "Pump")}
    assert document.notices == ("download: 1 attachment was not read",)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (build_outlook_file({})[:8] + "__substg1.0_".encode("utf-16-le"), "damaged"),
        (build_outlook_file({"001A001F": "IPM.Note.SMIME"}), "is encrypted mail"),
        (build_outlook_file({"10090102": b"LZFu"}), "is damaged"),
    ],
    ids=["damaged", "encrypted", "RTF"],
)
def test_unreadable_outlook_message_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read_document(data, "a.msg")


@pytest.mark.parametrize("input_format", ["eml", "msg"])
def test_damaged_files_are_read_or_refused(input_format):
    message = build_message(REPLY, "Zoë Oru", "Café")
    message.add_alternative(f"<p>{QUESTION}</p>", subtype="html")
    message.add_attachment("Attached words.", filename="café.txt")
    outlook_file = build_outlook_file(OUTLOOK_PROPERTIES | {"1000001F": REPLY})
    rng = random.Random(input_format)
    for _ in range(200):
        data = bytearray(message.as_bytes() if input_format == "eml" else outlook_file)
        for _ in range(rng.choice([1, 5, 30])):
            data[rng.randrange(len(data))] = rng.randrange(256)
        with suppress(InputError):
            read_document(bytes(data), input_format=input_format)


def test_text_with_the_suffix_msg_is_plain_text():
    assert read_document("Fix the pump timer.", "commit.msg").body == "Fix the pump timer."


@pytest.mark.parametrize(
    ("encoding", "body"),
    [("base64", "RGllIFTDvHIgaXN0IHp1Lg=="), ("quoted-printable", "Die T=C3=BCr i=\nst zu.")],
)
def test_encoded_mail_is_decoded_from_a_string_and_from_a_pipe(encoding, body):
    mail = f"From: ann@example.org\nContent-Transfer-Encoding: {encoding}\n\n{body}\n"
    for source in (mail, read_document(mail)):
        assert [row.text for row in textsum.summarize(source).sentences] == ["Die Tür ist zu."]


def test_html_greeting_and_signature_are_not_body():
    html = "<p>Hi Bo,<br>The pump leaks.</p><div class=gmail_signature>Works<br>Acme pumps</div>"
    document = read_document(f"From: ann@example.org\nContent-Type: text/html\n\n{html}")
    assert list_turns(document.body) == [("ann@example.org", "The pump leaks.")]


def test_outlook_body_in_compressed_rtf_is_read():
    # The first example of [MS-OXRTFCP].
    data = bytes.fromhex(
        "2d0000002b0000004c5a4675f1c5c7a703000a007263706731323542320af32068656c090020627705b06c647d"
        "0a800fa0"
    )
    document = read_document(build_outlook_file({"10090102": data}), "a.msg")
    assert list_turns(document.body) == [(None, "hello world")]


def test_body_of_any_text_type_is_read():
    mail = f"From: ann@example.org\nContent-Type: text/markdown\n\n{ANSWER}\n"
    assert list_turns(read_document(mail).body) == [("ann@example.org", ANSWER)]


def test_reply_without_prefix_or_known_parent_joins_the_thread_of_its_subject(tmp_path):
    reply = build_message(REPLY, "Bo Lind", day=5, headers={"References": "<lost@example.org>"})
    path = write_mbox(tmp_path / "a.mbox", build_message(), reply)
    assert list_turns(read_blocks(path.read_bytes())) == [
        ("Ann Oru", QUESTION),
        ("Bo Lind", ANSWER),
    ]
