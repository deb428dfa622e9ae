"""Each call here would take minutes or for ever, so a test ends only if other threads run and Ctrl-C is heard."""

import _thread
import multiprocessing
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
from conftest import COMMAND, EXAMPLES

import carom

FOR_EVER = 10**15


@pytest.fixture(autouse=True)
def _ctrl_c_is_heard():
    """A shell has its background jobs ignore it."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


def interrupted(call):
    timer = threading.Timer(0.2, _thread.interrupt_main)
    try:
        timer.start()
        call()
    except KeyboardInterrupt:
        pass
    else:
        pytest.fail("it ended by itself")
    finally:
        timer.cancel()


def test_an_interrupted_world_is_between_two_steps(pile):
    twin = pile.copy()
    interrupted(lambda: pile.step(steps=FOR_EVER))
    twin.step(steps=round(pile.time * 60))
    assert pile.time > 0
    np.testing.assert_array_equal(pile.positions, twin.positions)


def test_an_interrupted_batch_has_all_worlds_at_one_step(pile):
    batch = carom.Batch(pile, 40)
    interrupted(lambda: batch.step(FOR_EVER))
    interrupted(lambda: batch.rollout(FOR_EVER, every=FOR_EVER))
    assert batch.time.min() == batch.time.max() > 0


def test_runs_are_interrupted(pile):
    pile.set_sleep(False)
    interrupted(lambda: pile.run(1e6, tables="final"))
    interrupted(lambda: carom.Scene.of(pile, 1e6).run(parameters={"mass": np.ones(50)}, tables="final"))


def test_searches_are_interrupted_and_leave_the_threads_free(table_tennis):
    t = np.arange(60) / 120
    seen = np.tile(carom.predict(table_tennis).at(t).position, (20_000, 1, 1))
    interrupted(lambda: carom.aim(table_tennis, (1, 0, 0), speed=np.full(1_000_000, 9)))
    interrupted(lambda: carom.fit(table_tennis, t=t, position=seen))
    interrupted(lambda: carom.predict(table_tennis, np.full(100_000, 30)))
    assert carom.aim(table_tennis, (1, 0, 0), speed=[8, 9], spin=carom.Spin(top=300)).found.all()


def test_a_world_that_is_being_stepped_says_so(pile):
    def meddle():
        try:
            while True:
                pile.gravity  # noqa: B018
        except RuntimeError:
            _thread.interrupt_main()

    threading.Thread(target=meddle, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        pile.step(steps=FOR_EVER)


def speeds(scene):
    return carom.aim(scene, (1, 0, 0), apex=[0.5, 1]).table["speed"].tolist()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_has_threads_of_its_own(table_tennis):
    expected = speeds(table_tennis)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(speeds, (table_tennis,)) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_the_command_dies_of_ctrl_c_and_leaves_no_draft(tmp_path):
    arguments = [
        "run",
        EXAMPLES / "cradle.toml",
        "--duration",
        "1e6",
        "--out",
        "-",
        "--events",
        tmp_path / "events.csv",
    ]
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT
    assert list(tmp_path.iterdir()) == []
