import pytest

from textsum.readers.superscripts import RAISED_END, RAISED_START, resolve_superscripts


@pytest.mark.parametrize(
    ("marked_text", "expected"),
    [
        ("10{6} litres", "10⁶ litres"),
        ("2.5 m{2}, 3km{2} and 4 in{3}", "2.5 m², 3km² and 4 in³"),
        ("10{-3} s{−1} and 10{-}{9}", "10⁻³ s⁻¹ and 10⁻⁹"),
        ("Ca{2+} and Na{+}", "Ca²⁺ and Na⁺"),
        ("x{2}, (a+b){2}, 2{n} and e{x+1}", "x², (a+b)², 2^n and e^(x+1)"),
        ("the 1{st} and 22{nd}", "the 1st and 22nd"),
        ("le XIX{e} siècle, le 1{er} mai, M{me} Oru", "le XIXe siècle, le 1er mai, Mme Oru"),
        ("dated by {14}C alone", "dated by ¹⁴C alone"),
        ("add 1{1}/2 cups", "add 1 1/2 cups"),
        ("Acme{TM} and Brine{®}", "Acme™ and Brine®"),
        ("in autumn{12}.", "in autumn."),
        ("in 2019{12}.", "in 2019."),
        ("as shown (Oru 2019){4}.", "as shown (Oru 2019)."),
        ("in spring.{3,4} Trout stay.", "in spring. Trout stay."),
        ("in spring.{3},{4} Trout stay.", "in spring. Trout stay."),
        ("in spring{3}{,}{4–6} and later", "in spring and later"),
        ("in spring{3 }and later", "in spring and later"),
        ("a survey{a,b} found{[citation needed]} 12{*} eels", "a survey found 12 eels"),
        ("{1} See the survey.", " See the survey."),
        ("an {unclosed span", "an unclosed span"),
    ],
)
def test_raised_text_is_an_exponent_a_suffix_or_a_citation(marked_text, expected):
    text = marked_text.replace("{", RAISED_START).replace("}", RAISED_END)
    assert resolve_superscripts(text) == expected
