import json
import logging
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from conftest import COMMAND
from corpus_samples import LEAD_OPTIONS, PUMP, build_chunked_corpus, build_jsonl_corpus
from distributed import Client

import textsum
from textsum.parallel import cluster

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(autouse=True)
def short_timeout(monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKERS_TIMEOUT_SECONDS", 0.3)
    yield
    logging.disable(logging.NOTSET)


@pytest.fixture
def dask(tmp_path):
    """The address of a real scheduler, its process, and those of its two workers."""
    with ExitStack() as cleanup:

        def start(role, *options):
            command = [sys.executable, "-m", "dask", role, *LOOPBACK, *options]
            command += ["--scheduler-file", tmp_path / "scheduler.json"]
            started = cleanup.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            cleanup.callback(started.kill)
            return started

        scheduler = start("scheduler", "--port", "0")
        options = "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path
        workers = [start("worker", *options) for _ in range(2)]
        while (
            not (tmp_path / "scheduler.json").exists()
            or not (tmp_path / "scheduler.json").read_text()
        ):
            assert scheduler.poll() is None
            time.sleep(0.05)
        address = json.loads((tmp_path / "scheduler.json").read_text())["address"]
        with Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, scheduler, workers


def run_and_kill(address, killed_process, corpus, output):
    """Kill a process when the run has read half of its corpus."""
    command = [
        *COMMAND,
        "batch",
        *LEAD_OPTIONS,
        "--scheduler",
        address,
        "--jobs",
        "2",
        "-o",
        output,
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdin.write(corpus[: len(corpus) // 2].encode())
        killed_process.kill()
        _, err = run.communicate(corpus[len(corpus) // 2 :].encode(), timeout=60)
    return run.returncode, err.decode()


def test_a_cluster_as_it_loses_one_worker_the_other_and_its_scheduler(run_cli, dask, tmp_path):
    address, scheduler, workers = dask
    corpus, output = build_chunked_corpus(8), tmp_path / "out.jsonl"
    expected = run_cli("batch", *LEAD_OPTIONS, stdin=corpus).out

    with Client(address) as client:
        assert (
            str(*textsum.batch([PUMP], method="lead", executor=client.get_executor())).split()
            == PUMP.split()
        )

    assert run_and_kill(address, workers[0], corpus, output) == (0, "")
    assert output.read_text() == expected

    workers[1].kill()
    for options in [], ["--jobs", 2]:
        status, _, err = run_cli(
            "batch", "--scheduler", address, *options, stdin=build_jsonl_corpus([PUMP])
        )
        assert status == 1 and "has no workers" in err

    status, err = run_and_kill(address, scheduler, corpus, output)
    assert status == 1 and "scheduler was lost" in err and err.count("\n") == 1
    assert output.read_text() == expected


@pytest.mark.parametrize("accepts", [False, True])
def test_an_unreachable_scheduler_is_named(run_cli, monkeypatch, accepts):
    monkeypatch.setattr(cluster, "CONNECT_TIMEOUT_SECONDS", 0.2)
    with socket.socket() as unresponsive_socket:
        unresponsive_socket.bind(("127.0.0.1", 0))
        if accepts:
            unresponsive_socket.listen()
        address = f"tcp://127.0.0.1:{unresponsive_socket.getsockname()[1]}"
        status, out, err = run_cli(
            "batch", "--scheduler", address, stdin=build_jsonl_corpus([PUMP])
        )
    assert (status, out) == (1, "") and f"{address}: no Dask scheduler answers" in err


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:port", ""])
def test_a_malformed_address_is_bad_usage(run_cli, address):
    status, _, err = run_cli("batch", "--scheduler", address, stdin=build_jsonl_corpus([PUMP]))
    assert status == 2 and "--scheduler" in err


def test_a_missing_extra_says_how_to_install_it(run_cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = run_cli(
        "batch", "--scheduler", "tcp://127.0.0.1:1", stdin=build_jsonl_corpus([PUMP])
    )
    assert status == 1 and "pip install distributed" in err
