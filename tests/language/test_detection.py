import subprocess
import sys

import pytest

from textsum.language.detection import detect_language

SENTENCES = {
    "en": "The pump failed after the storm, but the crew had fixed it by noon.",
    "de": "Die Pumpe ist nach dem Sturm ausgefallen, aber sie läuft wieder.",
    "fr": "L’équipe a réparé la pompe qui était tombée en panne.",
    "es": "La bomba falló después de la tormenta, pero ya está arreglada.",
    "pt": "A bomba falhou depois da tempestade, mas já não está parada.",
    "it": "La pompa si è fermata dopo la tempesta, ma non per molto.",
    "nl": "De pomp is na de storm uitgevallen, maar hij werkt weer.",
    "pl": "Pompa zepsuła się po burzy, ale już działa.",
    "tr": "Pompa fırtınadan sonra bozuldu ama artık çalışıyor.",
    "ru": "Насос сломался после бури, но его уже починили.",
    "uk": "Насос зламався після бурі, але його вже полагодили.",
    "ar": "تعطلت المضخة بعد العاصفة.",
    "fa": "پمپ پس از طوفان خراب شد.",
    "hi": "तूफ़ान के बाद पंप खराब हो गया।",
    "el": "Η αντλία χάλασε.",
    "zh": "我们用 Python 和 NumPy 控制水泵。",
    "ja": "嵐の後、給水設備が故障した。",
    "ko": "폭풍 후에 펌프가 고장났다.",
    "th": "ปั๊มน้ำเสียหลังพายุ",
}


@pytest.mark.parametrize("code", SENTENCES)
def test_one_sentence_is_enough_in_any_letter_case(code):
    assert detect_language(SENTENCES[code]).code == code
    assert detect_language(SENTENCES[code].upper()).code == code


@pytest.mark.parametrize("code", SENTENCES)
def test_a_long_text_is_not_judged_by_its_header(code):
    header = "This is the header that was added to the file. " * 10
    assert detect_language(header + f"{SENTENCES[code]} " * 500).code == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "12 + 30 = 42",
        "red fox\nred hen",
        "red hen\nblack hen\nold hen\nfat hen",
        "red car\nson met dad\npar five",
        "a b c\nb c d\ne o u y",
        "Vitamin C and vitamin D",
        "Flights to Los Angeles, Las Vegas, El Paso",
        "naïve café résumé",
        "Um I don't enjoy bugs.",
        "Chinese engineers call a pump 水泵.",
        "ሰላም ለዓለም",
        "\ud800",
    ],
)
def test_weak_evidence_gives_english(text):
    assert detect_language(text).code == "en"


def test_clear_english_loads_no_list_and_no_segmenter():
    script = f"""
import sys
from textsum.language.detection import detect_language
from textsum.language.word_lists import read_sections
from textsum.tokenization.word_segmentation import separate_words
text = {SENTENCES["en"] + " “Café” — it’s open."!a}
separate_words(text, detect_language(text))
print(read_sections.cache_info().currsize, {{"rjieba", "budoux"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0 set()\n"
