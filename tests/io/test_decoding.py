import pytest

from textsum.errors import InputError, OptionError
from textsum.io.decoding import decode

FRENCH = (
    "Le bac a quitté le port à l'aube, malgré la tempête. Les pêcheurs étaient déjà rentrés.\n"
    "« Où est passé le phare ? » demanda un garçon. Le capitaine, très fatigué, ne répondit pas.\n"
    "À midi, la mer s'était calmée et les passagers déjeunèrent près de la cheminée du salon.\n"
)
CHINESE = "水泵坏了。工人们花了一整夜才修好水泵，第二天早上全城恢复了供水。天气很好。\n"
JAPANESE = "夜の嵐でポンプが壊れました。作業員は翌朝までに修理を終えました。\n"
RUSSIAN = "Насос сломался ночью во время бури. Рабочие починили его только к следующему утру.\n"


def build_csv(text):
    rows = enumerate(text.splitlines())
    return "id;date;text\n" + "".join(
        f"{10_000 + n};2027-01-{n + 1:02};{line}\n" for n, line in rows
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *((FRENCH, name) for name in ("cp1252", "mac_roman", "cp850")),
        *((RUSSIAN, name) for name in ("cp1251", "koi8-r", "cp866", "utf-16")),
        *((JAPANESE, name) for name in ("shift_jis", "euc_jp", "iso2022_jp")),
        (CHINESE, "gb18030"),
        (CHINESE.strip(), "utf-16"),
        ("The harbour shan’t close", "cp1252"),
        (build_csv(FRENCH), "cp1252"),
        ('<meta charset="macintosh"><p>Café crème', "mac_roman"),
    ],
    ids=lambda value: value[:10],
)
def test_the_encoding_is_detected(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_utf_8_may_start_with_megabytes_of_ascii():
    text = "The pump failed. " * 300_000 + FRENCH
    assert decode(text.encode()) == text


def test_a_truncated_last_character_is_replaced():
    assert decode(CHINESE.strip().encode()[:-1]) == CHINESE.strip()[:-1] + "\ufffd"


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("text", [FRENCH, RUSSIAN, CHINESE], ids=["fr", "ru", "zh"])
def test_one_invalid_byte_is_refused_with_the_option_that_reads_it(run_cli, tmp_path, name, text):
    data = (build_csv(text * 5) if name == "a.csv" else text * 5).encode()
    (tmp_path / name).write_bytes(data[:-1] + b" \xa9\n")
    status, out, err = run_cli("sentences", tmp_path / name)
    assert (status, out) == (1, "") and "--encoding utf-8" in err
    status, out, err = run_cli("sentences", tmp_path / name, "--encoding", "utf-8")
    assert status == 0 and text[:4] in out
    assert err == f"textsum: {tmp_path / name}: replaced 1 invalid utf-8 sequence with U+FFFD\n"


@pytest.mark.parametrize("text", ["The pump’s seal failed.", "Le café est fermé.", "1;Müller;20"])
def test_short_utf8_with_an_invalid_byte_is_refused(text):
    with pytest.raises(InputError, match="encoding is unclear"):
        decode(text.encode() + b" \xa9 2020")


def test_an_invalid_byte_beyond_the_examined_bytes_is_refused():
    with pytest.raises(InputError, match="encoding is unclear"):
        decode(RUSSIAN.encode() * 30_000 + b"\xa9 and more.")


@pytest.mark.parametrize(
    "text",
    [
        "N\bNA\bAM\bME\bE\n  _\bp_\bu_\bm_\bp - moves water",
        "Pumps\x1fcafés\x1eRopes\x1fdecks\x1e",
        "It failed.\x1a\x1a\x1a",
        "The pump failed on Monday." * 10 + "\0" * 8,
    ],
    ids=["overstrikes", "separators", "substitutes", "padding"],
)
def test_text_with_control_characters_is_not_binary(text):
    assert decode(text.encode()) == text


def test_ascii_that_is_dense_with_control_characters_is_read(run_cli):
    assert run_cli("sentences", stdin="It failed.\x1fWe left.").out == "It failed.\nWe left.\n"


def test_subtitles_in_a_legacy_code_page_are_read():
    cue = "12\r\n00:01:10,250 --> 00:01:12,750\r\n{}\r\n\r\n"
    text = "".join(cue.format(FRENCH[start : start + 40]) for start in range(0, 160, 40)) * 5
    assert decode(text.encode("cp1252")) == text


def test_a_named_encoding_is_used_and_its_byte_order_mark_removed():
    assert decode(FRENCH.encode("cp437", "ignore"), "cp437") == FRENCH.replace("À", "")
    assert decode(FRENCH.encode("utf-8-sig"), "UTF-8") == FRENCH


def test_a_wrong_encoding_is_bad_input():
    with pytest.raises(InputError, match="is not utf-8 text"):
        decode(FRENCH.encode("cp1252"), "utf-8", [])


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding_is_bad_usage(name):
    with pytest.raises(OptionError, match=name):
        decode(b"text", name)


def test_binary_data_is_refused():
    with pytest.raises(InputError, match="binary"):
        decode(bytes(range(256)) * 4)
