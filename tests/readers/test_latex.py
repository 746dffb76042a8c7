import string
from itertools import pairwise

import pytest
from readers.readable import read_body, read_outline

import textsum
from textsum.errors import InputError

PAPER = r"""% A draft.
\documentclass[a4paper]{article}
\usepackage{amsmath} \textwidth 5in
\newcommand{\topic}[1]{\section{#1}\label{sec}}
\title{On Pumps\thanks{Funded.}} \author{Ann Oru}
\begin{document}
\maketitle Eastfield University
\begin{abstract}
Pumps rust.
\end{abstract}
\topic{Causes}
Water enters % through the drain
the hall.\footnote{Twice.}
\begin{figure}[h]\includegraphics{hall}\caption{The hall.}\end{figure}
It rises.
\subsection*{Parts}
\begin{tabular}{ll} \hline Pump & 12 \\ \hline \end{tabular}
\begin{verbatim}
if wet: % check
\end{verbatim}
\begin{thebibliography}{9}
\bibitem{a} Oru, Drains.
\end{thebibliography}
\end{document}
Leftover notes.
"""


@pytest.mark.parametrize("name", ["a.tex", "-"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_structure_and_lines(name, line_end):
    assert [
        (block.role.name, block.heading_level, block.text, [a.line for a in block.anchors])
        for block in read_body(PAPER.replace("\n", line_end), name)
    ] == [
        ("TITLE", 0, "On Pumps", [5]),
        ("BOILERPLATE", 0, "Eastfield University", [7]),
        ("HEADING", 1, "Abstract", [8]),
        ("BODY", 0, "Pumps rust.", [9]),
        ("HEADING", 1, "Causes", [11]),
        ("BODY", 0, "Water enters the hall. It rises.", [12, 13, 15]),
        ("ASIDE", 0, "Twice.", [13]),
        ("ASIDE", 0, "The hall.", [14]),
        ("HEADING", 2, "Parts", [16]),
        ("ASIDE", 0, "Pump | 12", [17]),
        ("CODE", 0, "if wet: % check", [19]),
        ("BOILERPLATE", 0, "Oru, Drains.", [22]),
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"Caf\'e, na\"{\i}ve, Stra\ss e, \c{c}a, Erd\H os.", "Café, naïve, Straße, ça, Erdős."),
        (r"``Dry''---pages 3--5, 10\% of R\&D.", "“Dry”—pages 3–5, 10% of R&D."),
        (r"Pumps rust~\citep[p.~3]{a,b}, as in \cite{c}.", "Pumps rust, as in […]."),
        (r"Pumps rust \cite{a}, \cite{b}.", "Pumps rust."),
        (r"\newif\ifdraft\drafttrue Pumps \ifdraft rust\else last\fi.", "Pumps rust."),
        (r"Mix $a$$b$ with CO$_2$.", "Mix ab with CO₂."),
        (r"See Table~\ref{tab:a}.", "See Table […]."),
        (r"Add $10^6$, $\frac{1}{2}$ or $5\,\mu$g.", "Add 10⁶, 1/2 or 5 µg."),
        (r"Keep $x_i \le \alpha^{n+1}$ at $20^\circ$C.", "Keep x_i ≤ α^(n+1) at 20°C."),
        (
            r"It rains in autumn\textsuperscript{12} and spring$^{3,4}$.",
            "It rains in autumn and spring.",
        ),
        (r"Add \SI{5}{\milli\litre}.", "Add 5 mL."),
        (r"The flow is \[ q = av. \] It falls.", "The flow is […]. It falls."),
        (r"\def\be{\begin{align*}}\def\ee{\end{align*}}It falls. \be q \ee", "It falls."),
        (
            r"\newcommand{\p}[2][old]{#1 #2}The \p{pump} and \p[new]{seal}.",
            "The old pump and new seal.",
        ),
        (r"\def\a{Pumps\a}\a{} rust.", "Pumps rust."),
        (
            r"Pumps \iffalse never \ifx a \fi do \fi \textcolor{red}{rust}\todo{Check}.",
            "Pumps rust.",
        ),
        (
            r"See \url{a.org/~b%20c}, \href{a.org/%20}{this} or \verb|\x{|.",
            r"See a.org/~b%20c, this or \x{.",
        ),
        (r"\vskip 2.5em \noindent{\bf Pumps} \unknown[1]{rust}.", "Pumps rust."),
        (r"\begin{itemize}[nosep]\item[Note:] Pumps rust.\end{itemize}", "Note: Pumps rust."),
    ],
)
def test_commands_become_text(source, expected):
    assert read_outline(source, "a.tex") == [expected]


def test_no_file_is_included(tmp_path):
    (tmp_path / "part.tex").write_text("Seals leak.")
    (tmp_path / "a.tex").write_text(r"Pumps rust. \input{part} \input more.tex")
    document = textsum.read(tmp_path / "a.tex")
    assert [block.text for block in document.body] == ["Pumps rust."]
    assert "included files are not read (part, more.tex)" in document.notices[0]


def build_exponential_macros():
    pairs = pairwise(string.ascii_uppercase)
    return "".join(rf"\def\x{name}{{\x{inner}\x{inner}}}" for name, inner in pairs) + r"\xA"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Pumps rust.\n\\section{Causes", "the brace on line 2 is never closed"),
        (r"\begin{figure} Pumps rust.", r"closing \\end\{figure\} is missing"),
        (build_exponential_macros(), "expand past the limit"),
        (r"\documentclass{book}\begin{document}\include{one}\end{document}", "included files"),
    ],
    ids=["brace", "environment", "macros", "includes"],
)
def test_an_unreadable_file_is_refused_with_the_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        read_body(source, "a.tex")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"The caf\'e is open, too.", "The café is open, too."),
        (r"Pumps\hskip 2.5 em rust in rain.", "Pumps rust in rain."),
        (r"Pumps \input parts/old_pump rust in rain.", "Pumps rust in rain."),
    ],
)
def test_a_command_without_braces_consumes_only_its_argument(source, expected):
    assert read_outline(source, "a.tex") == [expected]


def test_a_doubled_carriage_return_ends_no_paragraph():
    assert read_outline("The pump\r\r\nfailed.\r\r\n", "a.tex") == ["The pump failed."]
