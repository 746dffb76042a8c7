import random

import pytest

from textsum.language.registry import LANGUAGES
from textsum.tokenization.word_segmentation import separate_words


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("zh", "这 只 皮靴 号码 大 了 。 那 只 号码 合适 。"),
        ("zh", "这 只 皮靴 号码 不小 ， 那 只 更 合适 。"),
        ("en", "用 café-Python3 控制 水泵"),
        ("ja", "作業員 が 新しい ポンプ を 修理 し た 。"),
        ("th", "ประเทศ ไทย มี ประชากร มาก"),
        ("en", "ພາ ສາ ລາວ"),
        ("en", "မြန် မာ နိုင် ငံ"),
        ("en", "ភា សា ខ្មែរ"),
    ],
)
def test_words_are_found(code, words):
    assert separate_words(words.replace(" ", ""), LANGUAGES[code]).split() == words.split()


def test_korean_nouns_lose_their_particles_and_nothing_else():
    text = "펌프가 펌프를 물을 수리했다 전문가 회의 하지만"
    expected = "펌프 가 펌프 를 물 을 수리 했다 전문가 회의 하지만"
    assert separate_words(text, LANGUAGES["ko"]).split() == expected.split()


@pytest.mark.parametrize("code", ["en", "ja", "ko"])
def test_only_spaces_are_added_and_lines_are_independent(code):
    rng = random.Random(1)
    letters = "水泵坏了𠮷々のポンプー펌프가น้ำลาວເမြန်ខ្មែaé1。😀"
    lines = ["".join(rng.choices(letters, k=rng.randrange(12))) for _ in range(300)]
    segmented_lines = separate_words("\n".join(lines), LANGUAGES[code]).split("\n")
    assert [line.replace(" ", "") for line in segmented_lines] == lines
    assert segmented_lines == [separate_words(line, LANGUAGES[code]) for line in lines]


def test_a_text_of_many_blocks_keeps_its_lines():
    line = "水泵" + "x" * 1000 + "\n"
    assert separate_words(line * 600, LANGUAGES["zh"]) == f" 水泵 {line[2:]}" * 600
