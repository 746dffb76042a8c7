import math
import pickle
import random
from collections import Counter
from compression import lzma

import pytest

import textsum
from textsum.analyses.keywords import running_text
from textsum.document import Block, Document, Role
from textsum.errors import InputError, OptionError
from textsum.language.registry import LANGUAGES
from textsum.retrieval.word_ranks import MAX_RANK, RANK_DIRECTORY, compute_commonness

CLINIC = """\
Hospitals are turning to artificial intelligence to read scans. Artificial intelligence finds
tumours that a tired radiologist can miss, and it says how sure it is. Doctors said that human
intelligence is still needed to weigh each case. A trial of artificial intelligence in breast
screening begins in May. Breast screening produces more scans than radiologists can read.
"""
MANUAL = """\
# Manual

## Boiler

The pressure valve is on the left. Open the pressure valve slowly.

### Ignition

The pilot flame is blue. Shield the pilot flame.

## Garden

The lawn mower is in the shed. Oil the lawn mower.
"""


def extract_keywords(sources, **options):
    return textsum.keywords(sources, **options)["keyword"]


def extract_best_keywords(sources, **options):
    return {row["document"]: row["keyword"] for row in textsum.keywords(sources, top=1, **options)}


def test_phrases_are_whole_and_their_words_are_not_repeated():
    keywords = extract_keywords(CLINIC)
    assert keywords[0] == "artificial intelligence"
    assert "breast screening" in keywords[:4]
    assert not {"artificial", "intelligence", "screening", "said"} & set(keywords)


def test_a_short_text_keeps_a_phrase_that_occurs_once():
    keywords = extract_keywords(
        "We describe a controller for an autonomous underwater glider. It is tested in a fjord."
    )
    assert "autonomous underwater glider" in keywords[:3]
    assert not {"autonomous", "underwater", "glider"} & set(keywords)


def test_a_phrase_stands_for_later_mentions_of_its_head():
    keywords = extract_keywords("A new underwater survey glider is here. The glider can dive.")
    assert keywords[0] == "underwater survey glider"
    assert "glider" not in keywords


def test_a_fragment_does_not_suppress_its_phrase():
    keywords = extract_keywords(
        "The ash dieback is spreading. Foresters fear the ash dieback fungus. "
        "There is no cure for the ash dieback fungus, and the ash dieback is in every county."
    )
    assert "ash dieback fungus" in keywords[:2]


def test_the_command_ranks_each_file(run_json, sample_directory):
    table = run_json(
        "keywords", sample_directory / "article.txt", sample_directory / "report.txt", "--top", "4"
    )
    assert list(table[0]) == ["document", "rank", "keyword", "score"]
    assert [row["rank"] for row in table] == [1, 2, 3, 4] * 2
    assert any(row["keyword"].startswith("tide mill") for row in table[:2])
    assert table[4]["keyword"] == "Eastfield pumping station"
    scores = [row["score"] for row in table[:4]]
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("sample", ["article.txt", "report.txt"])
def test_keywords_are_as_written_and_a_longer_list_extends_a_shorter(sample_directory, sample):
    text = (sample_directory / sample).read_text()
    keywords = extract_keywords(text, top=60)
    assert len({keyword.lower() for keyword in keywords}) == 60
    assert all(keyword in " ".join(text.split()) for keyword in keywords)
    assert keywords[:5] == extract_keywords(text, top=5)


@pytest.mark.parametrize("max_words", [1, 2, 3])
def test_max_words_counts_link_words_too(run_json, max_words):
    text = "The Bank of England is old. So is the Bank of England. The gold reserve vault is too."
    table = run_json("keywords", "--max-words", str(max_words), stdin=text)
    assert max(len(row["keyword"].split()) for row in table) == max_words


@pytest.mark.parametrize("options", [{"max_words": 0}, {"top": 0}, {"depth": 2}])
def test_invalid_options_are_rejected(options):
    with pytest.raises(OptionError, match=next(iter(options))):
        textsum.keywords(CLINIC, **options)


def test_forms_of_a_word_are_one_keyword_unless_stemming_is_off():
    text = "The ferry left. Two ferries returned. The ferry is moored."
    assert {"ferry", "ferries"} & set(extract_keywords(text)) == {"ferry"}
    assert {"ferry", "ferries"} <= set(extract_keywords(text, stem=False))


def test_no_phrase_crosses_punctuation_or_sentences():
    text = "Rope, anchor; rope. Anchor (rope) anchor - rope\n\nanchor"
    assert set(extract_keywords(text, unit="file")) == {"rope", "anchor"}


def test_top_may_exceed_the_candidates(run_json):
    assert [row["keyword"] for row in run_json("keywords", "--top", "50", stdin="pump")] == ["pump"]


@pytest.mark.parametrize(
    "topics", [["coffee", "copper"], ["coffee", "copper", "tourism", "cotton"]]
)
@pytest.mark.parametrize("country", ["Peru", "South Africa"])
def test_a_topic_ranks_above_what_all_reports_share(topics, country):
    template = "{1}\n\n{1} is big. In {1}, {0} is up. {1} has {0}." + " It is {1}." * 8
    reports = [template.format(topic, country) for topic in topics]
    assert extract_keywords(reports, top=1) == topics


def test_a_typing_error_does_not_outrank_what_related_files_share():
    shared = "The sound quality is fine. I like the music. The bass is deep. " * 30
    files = [f"{shared}It has a {error}." for error in ("speeker", "wirless", "buton")]
    assert set(extract_keywords(files, top=3)) == {"sound quality", "music", "bass"}


def test_a_background_demotes_what_is_common_there(run_json, tmp_path):
    text = "The pump is there. So is the pump. Then the valve."
    (tmp_path / "old.txt").write_text("pumps rust\nold pump\npump hall\n")
    assert extract_keywords(text)[0] == "pump"
    table = run_json("keywords", "--background", tmp_path / "old.txt", stdin=text)
    assert table[0]["keyword"] == "valve"


@pytest.mark.parametrize("role", [Role.TITLE, Role.HEADING])
def test_titles_and_headings_weigh_more_than_body_text(role):
    def get_score(role):
        blocks = [Block("The mast", role), Block("The rope is there. The mast is too.")]
        table = textsum.keywords(Document("boat", blocks))
        return table["score"][table["keyword"].index("mast")]

    assert get_score(role) > get_score(Role.BODY) > get_score(Role.ASIDE)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The state-of-the-art is here. So is the state-of-the-art.", "state-of-the-art"),
        ("The Bank of England is old. So is the Bank of England.", "Bank of England"),
        ("It was Ada Marsh. Then Marsh spoke. So Marsh left. It is Marsh's.", "Ada Marsh"),
        ("Silt is a worry. Silt is bad. They dredge the silt.", "silt"),
        ("Le chemin de fer est là. Il aime le chemin de fer et la gare.", "chemin de fer"),
        ("Le chef de l’État est là, dit-il. Il est le chef de l’État.", "chef de l’État"),
        ("The U.S. is big. So is the U.S. and so on.", "U.S."),
        ("It was in C++, and it is all in C++ now.", "C++"),
        ("Artificial intelligence is here. Doctors use it.", "Artificial intelligence"),
        ("THE PUMP FAILED. CREWS FIXED THE PUMP.", "PUMP"),
        ("Die Leber ist groß. Die Leber ist groß und sie ist wichtig.", "Leber"),
        ("绿色金融很重要。我们觉得绿色金融是未来。银行需要绿色金融。", "绿色金融"),
    ],
)
def test_best_keyword(text, expected):
    assert extract_keywords(text)[0] == expected


def test_an_acronym_and_its_expansion_are_one_keyword():
    keywords = extract_keywords(
        "The cottage is cold. We fitted a ground source pump (GSP) to it. The GSP is quiet. "
        "A GSP is costly, but the GSP will last."
    )
    assert keywords[0] == "ground source pump"
    assert "GSP" not in keywords


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("ru", "В этом году и в том году у нас был паводок. Но паводок не в тот год.", "паводок"),
        ("pt", "Hoje há uma barragem. Mas hoje não é a barragem, e hoje é que é.", "barragem"),
        (
            "pl",
            "W tym roku jest tu elektrownia. Od roku jest ta elektrownia, ale nie w tym roku.",
            "elektrownia",
        ),
    ],
)
def test_a_common_word_ranks_below_a_less_frequent_topic(language, text, expected):
    assert extract_keywords(text, language=language)[0] == expected


def test_every_rank_table_loads_and_names_its_licence():
    for path in RANK_DIRECTORY.glob("*.xz"):
        attribution, *stems = lzma.decompress(path.read_bytes()).decode().split("\n")
        assert "creativecommons.org/licenses/by-sa/4.0" in attribution
        language = LANGUAGES[path.name.partition(".")[0]]
        commonness = compute_commonness([stems[0], "qqxzq"], language)
        assert commonness.tolist() == pytest.approx([math.log(MAX_RANK), 0])


@pytest.mark.parametrize(
    "noise",
    [
        "https://example.org/annual-report",
        "ann@example.org",
        "/usr/share/doc",
        "x_i=alpha^2",
        "[laughs]",
    ],
)
def test_addresses_formulas_and_stage_directions_are_no_keywords(noise):
    assert extract_keywords(f"It is {noise} for the budget. " * 3) == ["budget"]


def test_speakers_are_no_keywords():
    turns = "Ann Lee: Yeah, okay.\nBo: The budget, um, is for Ann.\n" * 4
    assert extract_keywords(turns) == ["budget"]


def test_boilerplate_is_no_keyword():
    notice = Block("Copyright licence. " * 5, Role.BOILERPLATE)
    assert extract_keywords(Document("a", [notice, Block("It is a kiln.")])) == ["kiln"]
    assert extract_keywords(Document("a", [notice])) == []


def test_a_user_stop_word_is_in_no_keyword():
    text = "The rust-proof deck is here. The rust is on the rust-proof deck."
    assert extract_keywords(text, extra_stopwords="rust") == ["deck"]


def test_group_by_section(tmp_path):
    (tmp_path / "manual.md").write_text(MANUAL)
    manual = textsum.read(tmp_path / "manual.md")
    assert extract_best_keywords(manual, group_by="section") == {
        "Boiler": "pressure valve",
        "Garden": "lawn mower",
    }
    best = extract_best_keywords(manual, group_by="section", depth=2)
    assert best["Boiler > Ignition"] == "pilot flame"


def test_group_by_speaker():
    turns = "Ann Lee: It is the budget.\nBo Chen: It is the roof.\n" * 4
    expected = {"Ann Lee": "budget", "Bo Chen": "roof"}
    assert extract_best_keywords(turns, group_by="speaker") == expected


def test_group_by_field(run_json, tmp_path):
    reviews = "kettle,The lid is loose.\nlamp,The bulb is dim.\nkettle,I broke the lid.\n"
    (tmp_path / "reviews.csv").write_text(f"product,review\n{reviews}lamp,It has no bulb.\n")
    options = ["--field", "review", "--group-by", "product", "--top", "1"]
    table = run_json("keywords", tmp_path / "reviews.csv", *options)
    assert [(row["document"], row["keyword"]) for row in table] == [
        ("kettle", "lid"),
        ("lamp", "bulb"),
    ]


def test_group_by_a_missing_structure_is_an_error():
    with pytest.raises(InputError, match="has no speakers"):
        textsum.keywords(CLINIC, group_by="speaker")


def test_the_result_has_notices_and_can_be_pickled():
    table = textsum.keywords(Document("a.pdf", CLINIC, ("a.pdf: page 2 is a scan",)))
    restored = pickle.loads(pickle.dumps(table))
    assert (list(restored), restored.notices) == (list(table), ("a.pdf: page 2 is a scan",))


def test_files_of_several_languages_or_of_no_words():
    texts = ["The pump is old and the pump is here.", "...", "Die Mühle ist alt und sie ist hier."]
    assert extract_best_keywords(texts) == {1: "pump", 3: "Mühle"}


def test_groups_in_different_blocks_get_the_same_keywords():
    lines = "The copper kettle is on the stove.\nA paper lantern is by the gate.\n" * 6000
    table = textsum.keywords(lines, unit="line", top=1)
    assert Counter(table["keyword"]) == {"copper kettle": 6000, "paper lantern": 6000}


def test_the_sample_of_a_long_text_covers_all_of_it(monkeypatch):
    text = "It is the kiln. It is the glaze. " * 600 + "It is the wheel. " * 300
    monkeypatch.setattr(running_text, "MAX_GROUP_TOKENS", 600)
    assert set(extract_keywords(text)) == {"kiln", "glaze", "wheel"}


@pytest.mark.parametrize("seed", range(30))
def test_any_text_gives_positive_scores_and_distinct_keywords(seed):
    rng = random.Random(seed)
    pieces = ["fox", "Red", "of", "the", "-", "a-b", ",", ".", "\n", "7", "水泵", "[ha]", "Al: "]
    pieces += ["x://y", "(RF)", "\u00ad", "é-", "펌프가"]
    texts = [" ".join(rng.choices(pieces, k=rng.randint(1, 25))) + "." for _ in range(3)]
    table = textsum.keywords(
        texts,
        unit=rng.choice(["auto", "line"]),
        tokens=rng.choice(["words", "whitespace"]),
        stopwords=rng.choice(["auto", "none"]),
        background=rng.choice([None, "fox\n水泵", "the"]),
    )
    assert all(0 < score < math.inf for score in table["score"])
    assert len({(row["document"], row["keyword"]) for row in table}) == len(table)
