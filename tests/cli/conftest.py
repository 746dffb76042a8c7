from pathlib import Path

import pytest

BOOK = """# Harbour Handbook

## Pumps

The main pump drains the basin every night.
A second pump stands by in the north shed.

## Gates

The lock gates open two hours before high tide.
Crews grease the gate hinges in spring.
"""
MEETING = """WEBVTT

00:14:05.500 --> 00:14:09.000
<v Ann Oru>We will replace the main pump in March.

01:02:05.000 --> 01:02:09.000
<v Ben Eze>The lock gates need new hinges first.
"""


@pytest.fixture
def article(sample_directory):
    return sample_directory / "article.txt"


@pytest.fixture
def documents(tmp_path, monkeypatch):
    """Work in a directory with book.md and meeting.vtt."""
    monkeypatch.chdir(tmp_path)
    Path("book.md").write_text(BOOK)
    Path("meeting.vtt").write_text(MEETING)
