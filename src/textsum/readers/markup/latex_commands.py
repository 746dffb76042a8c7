"""What the common LaTeX commands and environments contribute to the text."""

import unicodedata
from contextlib import suppress


def _parse_table(table: str) -> dict[str, str]:
    return dict(entry.split("=", 1) for entry in table.split())


def _map_names(names: str, value: int) -> dict[str, int]:
    return dict.fromkeys(names.split(), value)


LIGATURES = {"``": "“", "''": "”", "`": "‘", "--": "–", "---": "—", "~": " ", "{": "", "}": ""}
ACCENTS = _parse_table(
    "`=\u0300 '=\u0301 ^=\u0302 ~=\u0303 u=\u0306 .=\u0307 \"=\u0308 r=\u030a H=\u030b v=\u030c"
    " d=\u0323 c=\u0327 k=\u0328 b=\u0331 hat=\u0302 tilde=\u0303 bar=\u0304"
) | {"=": "\u0304"}
SYMBOLS = _parse_table(
    r"""%=% &=& $=$ #=# _=_ {={ }=} |=‖ ss=ß ae=æ AE=Æ oe=œ OE=Œ o=ø O=Ø aa=å AA=Å l=ł L=Ł i=i j=j
    S=§ P=¶ dag=† ddag=‡ dagger=† copyright=© textcopyright=© textregistered=® texttrademark=™
    pounds=£ textsterling=£ euro=€ texteuro=€ textdollar=$ ldots=… dots=… cdots=… textellipsis=…
    textendash=– textemdash=— textquoteleft=‘ textquoteright=’ textquotesingle=' textquotedbl="
    textquotedblleft=“ textquotedblright=” glqq=„ grqq=“ og=« fg=» guillemotleft=« guillemotright=»
    textbackslash=\ textless=< textgreater=> textbar=| textasciitilde=~ textasciicircum=^ slash=/
    textunderscore=_ textdegree=° degree=° textmu=µ mu=µ LaTeX=LaTeX TeX=TeX BibTeX=BibTeX
    times=× texttimes=× cdot=· pm=± textpm=± mp=∓ div=÷ le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ ll=≪ gg=≫
    lesssim=≲ gtrsim=≳ leqslant=≤ geqslant=≥ approx=≈ sim=~ simeq=≃ equiv=≡ propto=∝ infty=∞ in=∈
    notin=∉ subset=⊂ subseteq=⊆ cup=∪ cap=∩ to=→ rightarrow=→ leftarrow=← Rightarrow=⇒ mapsto=↦
    leftrightarrow=↔ iff=⇔ implies=⇒ sum=∑ prod=∏ int=∫ partial=∂ nabla=∇ forall=∀ exists=∃ sqrt=√
    circ=∘ prime=′ ell=ℓ hbar=ℏ langle=⟨ rangle=⟩ mid=| vert=| lvert=| rvert=| odot=⊙ otimes=⊗
    oplus=⊕ emptyset=∅ neg=¬ wedge=∧ land=∧ vee=∨ lor=∨ setminus=∖ top=⊤ perp=⊥ ast=* star=⋆
    lambda=λ Lambda=Λ percent=% celsius=°C degreeCelsius=°C kilo=k milli=m micro=µ centi=c nano=n
    mega=M giga=G metre=m meter=m gram=g kilogram=kg second=s hour=h litre=L liter=L per=/ watt=W
    hertz=Hz kelvin=K volt=V joule=J pascal=Pa squared=² cubed=³ log=log ln=ln exp=exp sin=sin
    cos=cos tan=tan min=min max=max lim=lim det=det onedot=."""
) | dict.fromkeys((" ", "\n", ",", ";", ":", "quad", "qquad", "space", "hfill", "and"), " ")

HEADING_LEVELS = {"part": 1, "chapter": 2, "section": 3, "subsection": 4, "subsubsection": 5}
HEADING_LEVELS |= {"paragraph": 6, "subparagraph": 7, "frametitle": 6}

# The number of leading arguments that are not text. Any further argument is read.
SKIPPED_ARGUMENT_COUNTS = (
    _map_names(
        """label index vspace hspace includegraphics bibliography bibliographystyle usepackage
        documentclass pagestyle thispagestyle pagenumbering color textcolor colorbox href
        hypertarget hyperlink nocite phantom hphantom vphantom date thanks author
        affiliation affil address email
        institute institution orcid inst keywords ccsdesc pacs titlerunning authorrunning markright
        todo marginpar sout st deleted selectlanguage foreignlanguage hypersetup lstset graphicspath
        lstinputlisting addbibresource parbox scalebox raisebox rotatebox cline cmidrule noalign
        stepcounter refstepcounter newcounter linespread captionsetup IEEEauthorblockN bibitem
        IEEEauthorblockA enlargethispage setstretch cortext fntext ead tag bibinfo bibfield
        begin{minipage} begin{multicols} begin{spacing} begin{otherlanguage} begin{column}
        begin{thebibliography} begin{array}""",
        1,
    )
    | _map_names(
        """setlength addtolength setcounter addtocounter rule markboth resizebox fontsize newtheorem
        multicolumn multirow addtocontents numberwithin fcolorbox begin{adjustwidth} begin{list}
        begin{CSLReferences}""",
        2,
    )
    | _map_names("addcontentsline definecolor", 3)
    | _map_names("hyperref makebox framebox footnotemark pagebreak linebreak printbibliography", 0)
)
# Commands that keep only the first of two arguments.
FIRST_ARGUMENT_COMMANDS = frozenset({"texorpdfstring", "replaced"})
DIMENSION_COMMANDS = frozenset({"vskip", "hskip", "kern", "parindent", "parskip", "baselineskip"})
REFERENCE_COMMANDS = frozenset(
    {"ref", "eqref", "pageref", "autoref", "cref", "Cref", "vref", "nameref"}
    | {"citet", "Citet", "textcite", "Textcite", "citeauthor", "citeyear", "newcite"}
)
INCLUDE_COMMANDS = frozenset({"input", "include", "subfile", "import", "subimport"})
DISPLAY_MATH_ENVIRONMENTS = frozenset(
    {"equation", "align", "alignat", "flalign", "gather", "multline", "eqnarray", "displaymath"}
    | {"IEEEeqnarray", "dmath"}
)
# Only the captions and table rows of these are read.
FLOAT_ENVIRONMENTS = frozenset(
    {"figure", "table", "wrapfigure", "wraptable", "sidewaystable", "sidewaysfigure", "algorithm"}
    | {"algorithmic", "tikzpicture", "picture", "deluxetable", "CCSXML", "keyword", "keywords"}
    | {"IEEEkeywords", "tabular", "tabularx", "tabulary", "longtable"}
)


def get_symbol(name: str) -> str:
    """Return the character that the command `name` prints, or an empty string."""
    if name in SYMBOLS:
        return SYMBOLS[name]
    with suppress(KeyError):
        letter_case = "CAPITAL" if name[:1].isupper() else "SMALL"
        return unicodedata.lookup(f"GREEK {letter_case} LETTER {name.removeprefix('var')}")
    return ""
