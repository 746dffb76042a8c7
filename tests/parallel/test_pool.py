import multiprocessing
import os
import signal
import subprocess
import sys

import psutil
import pytest
from conftest import COMMAND, SCRIPT
from corpus_samples import LEAD_OPTIONS, build_chunked_corpus

from textsum.parallel.executors import WorkerError
from textsum.parallel.pool import create_process_pool

CORPUS = build_chunked_corpus(4)


@pytest.fixture
def active_run(tmp_path):
    """A run that has started its workers and waits for more input, and those workers."""
    (tmp_path / "out").write_text("good")
    command = [*COMMAND, "batch", *LEAD_OPTIONS, "--jobs", "2", "-o", tmp_path / "out"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen(command, **pipes, start_new_session=True) as parent:
        parent.stdin.write(CORPUS.encode())  # returns once most of it has been read
        workers = [each for each in parent.children(recursive=True) if not each.children()]
        assert len(workers) >= 2
        yield parent, workers


def wait_for_exit(parent, stdin=b""):
    """Standard error closes only once the workers, which share it, have ended too."""
    _, err = parent.communicate(stdin, timeout=20)
    return parent.returncode, err.decode()


def test_any_number_of_jobs_gives_the_same_bytes(run_cli):
    one, *others = (run_cli("batch", "--jobs", n, "-k", 1, stdin=CORPUS + "{}") for n in (1, 2, 3))
    assert one.out.count("\n") == 201 and "line 201: " in one.err
    assert others == [one, one]


def test_ctrl_c_ends_quietly_and_leaves_the_old_file(active_run, tmp_path):
    os.killpg(active_run[0].pid, signal.SIGINT)
    assert wait_for_exit(active_run[0]) == (130, "")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_a_killed_worker_ends_the_run(active_run, tmp_path):
    parent, workers = active_run
    workers[-1].kill()
    status, err = wait_for_exit(parent, CORPUS.encode())
    assert status == 1 and "worker process was killed" in err and err.count("\n") == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_workers_end_with_a_killed_parent(active_run, tmp_path):
    active_run[0].kill()
    assert wait_for_exit(active_run[0])[0] == -signal.SIGKILL
    assert (tmp_path / "out").read_text() == "good"


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "in").write_text(CORPUS)
    command = [*COMMAND, "batch", tmp_path / "in", *LEAD_OPTIONS, "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        parent.stdout.readline()
        parent.stdout.close()
        assert parent.stderr.read() == b""
    assert parent.returncode == 0


def test_a_worker_killed_in_the_middle_of_a_result_does_not_hang_the_pool():
    with pytest.raises(WorkerError), create_process_pool(1) as handle:
        half_a_message = (1000).to_bytes(4) + b"half"
        os.write(handle.executor._result_queue._writer.fileno(), half_a_message)
        multiprocessing.active_children()[0].kill()
        list(handle.map(abs, [1]))
    assert not multiprocessing.active_children()


SCRIPT_BODY = "print(len(list(textsum.batch(['The pump failed.'] * 4000, jobs=2))))"


def run_script(source, tmp_path):
    """Run a script from a working directory that holds a `keyword.py`, and is not its own."""
    (tmp_path / "script.py").write_text(source)
    working_directory = tmp_path / "data"
    working_directory.mkdir()
    (working_directory / "keyword.py").write_text("open('executed', 'w')")
    command = [sys.executable, tmp_path / "script.py"]
    return subprocess.run(command, cwd=working_directory, capture_output=True, text=True)


def test_the_command_imports_nothing_from_the_working_directory(tmp_path):
    (tmp_path / "keyword.py").write_text("open('executed', 'w')")
    command = [SCRIPT, "batch", *LEAD_OPTIONS, "--jobs", "2"]
    output = subprocess.check_output(command, input=CORPUS, cwd=tmp_path, text=True)
    assert output.count("\n") == 200 and not (tmp_path / "executed").exists()


def test_spawned_workers_import_nothing_from_the_working_directory(tmp_path):
    result = run_script(f"import textsum\nif __name__ == '__main__': {SCRIPT_BODY}", tmp_path)
    assert (result.stdout, result.stderr) == ("4000\n", "")
    assert not (tmp_path / "data/executed").exists()


def test_a_missing_main_guard_is_named(tmp_path):
    result = run_script(f"import textsum\n{SCRIPT_BODY}", tmp_path)
    assert result.returncode == 1 and "memory" not in result.stderr
    assert 'if __name__ == "__main__"' in result.stderr.splitlines()[-1]


def test_ctrl_c_while_workers_start_prints_no_traceback(tmp_path):
    (tmp_path / "in").write_text(CORPUS * 4)
    command = [*COMMAND, "batch", tmp_path / "in", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen(command, **pipes, start_new_session=True) as parent:
        while not parent.children():  # its output fills the pipe, so it cannot finish first
            assert parent.poll() is None
        os.killpg(parent.pid, signal.SIGINT)
        assert wait_for_exit(parent) == (130, "")
