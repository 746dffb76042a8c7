"""Results depend neither on how the work is divided, nor on the process that holds them."""

import pickle

import pytest
from corpus_samples import generate_texts

import textsum
from textsum.corpus import fragments
from textsum.io import decoding
from textsum.parallel import workers
from textsum.summarization.methods.coverage import candidate_pruning
from textsum.tokenization import tokenizer, tokens

COMMANDS = [
    "sentences --locations",
    "summarize --all --locations",
    "tfidf",
    "idf",
    "keywords",
    "search pump",
]


@pytest.fixture
def small_chunks(monkeypatch):
    def enable():
        monkeypatch.setattr(fragments, "FRAGMENT_CHARACTERS", 2000)
        monkeypatch.setattr(fragments, "_BOUNDARY_SEARCH_CHARACTERS", 1000)
        monkeypatch.setattr(decoding, "_MIN_LAZY_BYTES", 4000)
        monkeypatch.setattr(workers, "CHUNK_SIZE", 4000)
        monkeypatch.setattr(tokenizer, "_BATCH_BYTES", 0)
        monkeypatch.setattr(tokens, "_SHARD_TOKENS", 500)

    return enable


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("separator", ["\n", "\n\n", "\r\n\r\n"])
def test_fragments_give_the_same_result_as_the_whole_text(
    run_cli, small_chunks, command, separator
):
    text = separator.join(generate_texts(200))
    expected = run_cli(*command.split(), stdin=text)
    small_chunks()
    assert expected.status == 0 and run_cli(*command.split(), "--jobs", 1, stdin=text) == expected


@pytest.mark.parametrize("command", ["summarize", "summarize --each", "idf"])
def test_any_number_of_jobs_gives_the_same_bytes(run_subprocess, tmp_path, command):
    for index, text in enumerate(generate_texts(1600)):
        (tmp_path / f"{index}.txt").write_text(text if index != 700 else "")
    one_job, two_jobs = (
        run_subprocess(*command.split(), tmp_path, "--jobs", jobs) for jobs in (1, 2)
    )
    assert one_job == two_jobs and one_job.out
    assert one_job.status == 1 and one_job.err.count("\n") == 1 and "700.txt" in one_job.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_large_file_is_read_as_a_str(small_chunks, tmp_path, encoding):
    small_chunks()
    text = "The café’s pump leaks.\n" * 500
    (tmp_path / "notes.txt").write_text(text, encoding)
    assert textsum.read(tmp_path / "notes.txt").body == text


def test_a_large_blank_input_holds_no_text(run_cli, small_chunks):
    small_chunks()
    assert "holds no text" in run_cli("summarize", stdin=" \n" * 5000).err


def test_a_large_chat_has_speakers(run_cli, small_chunks):
    turns = ["[10:01] Ann: Did you fix the pump?\n", "[10:02] Bob: Yes, we replaced the seal.\n"]
    expected = run_cli("sentences", "--locations", stdin="".join(turns) * 100)
    small_chunks()
    assert run_cli("sentences", "--locations", "--jobs", 1, stdin="".join(turns) * 100) == expected
    assert "\tBob\t" in expected.out


def test_the_python_api_starts_no_process_by_default(small_chunks, monkeypatch):
    small_chunks()
    monkeypatch.setattr(workers, "create_process_pool", None)
    assert len(textsum.summarize(generate_texts(50), each=True)) == 50
    assert len(textsum.idf(generate_texts(50))) > 5


def test_threads_give_the_same_result_as_one(monkeypatch):
    text = "\n".join(generate_texts(200))

    def analyze_text(jobs):
        summary = textsum.summarize(text, all=True, jobs=jobs)
        return list(textsum.idf(text, jobs=jobs)), summary.sentences

    monkeypatch.setattr(candidate_pruning, "MAX_CANDIDATE_COUNT", 50)
    expected = analyze_text(jobs=1)
    monkeypatch.setattr(tokens, "_SHARD_TOKENS", 500)
    assert analyze_text(jobs=3) == expected


@pytest.mark.parametrize("last_text", ["The valve that they have.", "Die Pumpe ist nicht dicht."])
def test_a_vocabulary_in_batches_gives_the_same_terms(small_chunks, last_text):
    """A second language after the first batches discards them."""
    texts = [f"The Pump{i // 3} and the pump{i}, well-sealed, that is 水泵{i}." for i in range(40)]
    expected = list(textsum.bow([*texts, last_text]))
    small_chunks()
    assert list(textsum.bow([*texts, last_text])) == expected


def test_irregular_spacing_is_kept_among_texts_that_are_not_stored(small_chunks):
    small_chunks()
    lines = [f"pump {i} leaks at the seal" for i in range(900)]
    lines[300], lines[600] = "pump  300 leaks", "pump\t600\x01leaks"
    summary = textsum.summarize("\n".join(lines), unit="line", all=True)
    assert summary.table()["text"] == lines


def test_terms_are_in_order_of_first_occurrence_across_languages():
    texts = ["The pump and the seal that they have.", "Die Pumpe ist alt und sie ist nicht dicht."]
    terms = textsum.idf([*texts, "The valve and the pump that they have."])["term"]
    assert terms == ["pump", "seal", "pumpe", "alt", "dicht", "valve"]


def test_a_summary_pickles_small():
    summary = textsum.summarize("\n\n".join(generate_texts(2000)), explain=True)
    data = pickle.dumps(summary)
    assert len(data) < 3000 and pickle.loads(data).sentences == summary.sentences


@pytest.mark.parametrize(
    "name", ["sentences", "keywords", "bow", "tf", "idf", "tfidf", "ppmi", "cosine"]
)
def test_a_table_can_be_pickled(name):
    table = getattr(textsum, name)(generate_texts(5))
    assert len(table) and list(pickle.loads(pickle.dumps(table))) == list(table)


def test_a_mapping_is_not_taken_for_its_keys():
    with pytest.raises(textsum.InputError, match="pass its values"):
        textsum.summarize({"note": "The pump failed."})
