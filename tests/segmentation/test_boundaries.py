import random

import pytest

from textsum.language.characters import normalize_whitespace
from textsum.language.registry import ENGLISH, LANGUAGES
from textsum.segmentation.boundaries import has_boundary, split_sentences

# A bar stands where a sentence ends.
ENGLISH_CASES = """
Write to ann.b.lee@example.org by 3 p.m. today.| It costs $3.50.
The ferry docked late.|Passengers waited.
He left.|"It is late."|She stayed.
The pump failed.|--Crews fixed it.
(a) In general.--The pump shall run.
It rained.| Alas! the pump failed.| We left.
It sank in 1990.|The crew swam.| Really?|Yes.
It opened in 1990.|Visitors came (in droves).|Then it shut.
We use ASP.NET and example.org with java.util.List, os.Path(x) and Node.js.
The ferry left ....| Nobody waved ..| Rain fell.
... And then it rained . . .| We left. ...
She filmed Once Upon a Tide... In Eastfield.| Ask Ann...| She knows.
It is "a poor pump." [Ann Oru, On Tides, p. 264]| In other words, it leaks.
"Good heavens! listen to the pump," he said.| _A letter to Dr._ Oru followed.
The shell sets $? to 1 on exit.| `pump` is safe to use.| drain(8) is not.
THE PUMP FAILED.| MR. ORU FIXED IT.| HE LEFT.
Dr. Oru met Prof. Lee (Fig. 2) of Acme Inc. on St. Mary's Road.| They talked.
J. A. Smith joined the U.S. Army in Jan. 1990.| He left the U.S.| Then he came back.
The weights are those of Eq. 1.| The search is greedy.
She has a Ph.D. in physics.| He works for Acme Inc.| However, he is bored.
See Lee et al. (2003), p. 5 and No. 7, e.g. The Tides.| It is short.
They sell pumps, valves, etc.| Prices are low.
She has MS.| It took 20 ms.| Then Ms. May came.
"Stop!" he said.| "Why?" Ann asked.| "It leaks."| She stopped.
He said "no."| (She agreed.)| [So did I.]| *Nobody minded.*| Good.
It rose (!) and fell [...] Monday.| What?!| Yes!
It opened in 1971.[1]| It shut in 1980. [2][3]| Few noticed.4| Fewer cared.[citation needed]| Fine.
1. Open the valve.| 2. Start the pump.| Steps: 1. Wait.
SEC. 2. FINDINGS.| The pump is number 12.| Valve 3.| Valve 4.
the pump failed .| crews fixed it .| did they ?| yes .
`` It failed . ''| He left .
the pump failed.| we fixed it at 3 p.m. today.| ok
The old phone broke.| iPhones are dear.| Nobody complained.| textsum ran.
It weighs 5 kg. and is approx. two metres long, i.e. too long... or so.
Yahoo! is a firm.| Thanks! :-)
Salmon leave in spring.3,4| Trout stay.12-14| Eels drift (slowly).5, 6| Pike wait.⁷,⁸| Carp sleep.
See Fig.3 Left and Vol.2 Part One of release 3.14 Beta.
Great crossing!😊| The crew was kind. :)| We will return. 👍🏽👨‍👩‍👧| Love it!❤️| Thanks. ;-D| Bye.
so good! 😊| we will return
Great crossing 😊| The crew was kind.| We love 🍕 Fridays.
It moved under Fed. R. Civ. P. 12(b)(6) and Fed. R. Evid. 702.| See 28 U.S.C. § 1331.
See Lee v. Oru, 12 F. Supp. 2d 34 (D. Mass. 1998); Cal. Civ. Code § 17.| It lost.
Rates were set by the Fed.| Markets fell.| We met Ann.| Bo left.
She joined Acme Inc.| Prices rose.| Acme Inc. Chairman Bo Lee left Acme Corp.| Mr. Oru stayed.
It shut at 5 p.m.| Crews left at 6 p.m. Monday and at 7 p.m. Eastern time.| At 8 p.m. Ann left.
Kale has vitamin C.| Oranges do too.| It weighs 5 lbs.| Nobody minds.
"""
OTHER_CASES = """
de Im 19. Jahrhundert kam z. B. Dr. Oru, bzw. Prof. Lee.| Es war am 3. Mai.| „Gut.“| »Ja.«| Ende.
de Als Otto III. Kaiser war, regnete es.| Er wurde 3.| Das reichte.| Sie kam 1990.| Pumpen rosten.
de Er haftet gem. § 433 Abs. 1 BGB i.V.m. Art. 3 bzgl. Pumpen, Rohren usw.| Ventile fehlen.
nl De zgn. Noordpier kostte 3 mln. Belgische frank, excl. Btw.| Hij staat er nog.
fr M. Dupont est là.| « Pourquoi ? »| Il pleut !| Éric part.
es El Sr. Oru vino.| ¿Por qué?| ¡Llueve!
ru А. С. Пушкин жил на ул. Мира, т.е. здесь.| В 1990 г. шёл дождь.| Всё.
el Πού είναι το πλοίο;| Έφυγε χθες.
ar أين السفينة؟| غادرت أمس.| وصل د. علي.
hi पंप खराब हो गया।| डॉ. राव ने उसे ठीक किया।|काम पूरा हुआ।
ko 펌프가 고장났다.| 작업자들이 수리했다.
zh 水泵坏了。|工人修好了水泵！|天气很好。
zh 他说：“坏了。”|“修吧！？”|她说："好。"|读《为什么？》要3.5天……真久.|完了。
ja ポンプが壊れた。|「直そう。」と彼は言った。|直った！
th ปั๊มน้ำเสียเมื่อวานนี้| คนงานซ่อมปั๊มน้ำแล้ว และอากาศดีมาก
"""
CASES = [("en", case) for case in ENGLISH_CASES.strip().split("\n")]
CASES += [case.split(" ", 1) for case in OTHER_CASES.strip().split("\n")]


def split_paragraph(paragraph, language):
    return split_sentences([paragraph], language).texts


@pytest.mark.parametrize(("code", "case"), CASES)
def test_sentences_end_at_the_bars(code, case):
    expected = [sentence.strip() for sentence in case.split("|")]
    assert split_paragraph(case.replace("|", ""), LANGUAGES[code]) == expected


def test_an_unbalanced_quote_hides_no_boundary():
    assert len(split_paragraph('A 5" pipe burst.' + " Crews fixed it." * 2000, ENGLISH)) == 2001


def test_a_long_quotation_is_split():
    assert len(split_paragraph('"' + "The pump failed. " * 39 + 'We left."', ENGLISH)) == 40


@pytest.mark.parametrize(
    ("code", "speech"),
    [("en", "so we went down to the pump and it was wet " * 40), ("zh", "水泵坏了工人修好了" * 80)],
)
def test_speech_without_terminators_is_split_to_a_readable_length(code, speech):
    pieces = split_paragraph(speech.strip(), LANGUAGES[code])
    assert all(30 <= len(piece) <= 210 for piece in pieces)
    assert code == "zh" or {piece.split()[0] for piece in pieces} <= {"so", "and", "it"}


def test_a_long_sentence_with_commas_stays_whole():
    sentence = (
        "The owner shall keep " + "each pump, valve and gauge in good order, " * 20 + "always."
    )
    assert split_paragraph(sentence, ENGLISH) == [sentence]


@pytest.mark.parametrize("unit", [".", ". ", '"', '."', ".[1]", "。", "A. ", "x", "(. "])
def test_long_runs_of_one_pattern_are_kept(unit):
    text = (unit * 20_000).strip()
    assert "".join(split_paragraph(text, ENGLISH)).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("code", ["en", "de", "el", "th", "zh"])
def test_splitting_preserves_the_text(code):
    rng = random.Random(code)
    pieces = [
        *"....!?…。！\"'“”()[]「」,;-1:😊²      ",
        "Dr",
        "The",
        "pump",
        "U.S",
        "水",
        "ปั๊มน้ำเสีย",
        "İ",
    ]
    pieces.append("word " * 70)
    paragraphs = [
        normalize_whitespace("".join(rng.choices(pieces, k=rng.randrange(30)))) for _ in range(1200)
    ]
    paragraphs = list(filter(None, paragraphs))
    expected_sentences = [split_paragraph(paragraph, LANGUAGES[code]) for paragraph in paragraphs]
    for paragraph, sentences in zip(paragraphs, expected_sentences, strict=True):
        assert "".join(sentences).replace(" ", "") == paragraph.replace(" ", "")
        assert all(text and text == text.strip() and text in paragraph for text in sentences)
        assert has_boundary(paragraph, LANGUAGES[code]) == (len(sentences) > 1)
    texts, starts_paragraph = split_sentences(paragraphs, LANGUAGES[code])
    assert texts == [sentence for sentences in expected_sentences for sentence in sentences]
    assert list(starts_paragraph) == [
        not index for sentences in expected_sentences for index in range(len(sentences))
    ]
