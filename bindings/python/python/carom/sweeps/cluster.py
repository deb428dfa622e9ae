"""Playing parts on a Dask cluster. Workers send their files back, so they need no shared disk."""

import functools
import itertools
import pickle
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from typing import Any

from .._native import VERSION
from ..errors import SweepError
from ..scene import Scene
from .plan import Job, Played, play

# Enough to keep each thread busy, and few enough that finished parts do not pile up in the workers' memory.
JOBS_PER_THREAD = 3


@functools.lru_cache(maxsize=1)
def _unpickled(scene: bytes) -> Scene:
    loaded: Scene = pickle.loads(scene)
    return loaded


def _play_on_worker(scene: bytes, job: Job, version: str) -> Played:
    """The scene comes as bytes, so that a worker loads it once and a failure to load it is the task's own."""
    if version != VERSION:
        raise SweepError(f"a worker has Carom {VERSION}, and the sweep has {version}")
    return play(_unpickled(scene), job, threads=1)


def play_on_cluster(client: Any, scene: Scene, jobs: Iterator[Job]) -> Generator[Played, None, None]:
    """Yields the parts as they are finished. Dask plays those of a lost worker again."""
    try:
        import distributed
    except ImportError as error:
        raise ImportError("a sweep on a cluster needs Dask: pip install 'carom[dask]'") from error

    with ExitStack() as stack:
        if isinstance(client, str):
            client = stack.enter_context(distributed.Client(client, set_as_default=False))
        elif not isinstance(client, distributed.Client):
            raise TypeError(f"`client` must be a Dask client or a scheduler's address, not {type(client).__name__}")
        # Unlike scattered data, the result of a task outlives its worker.
        shared = client.submit(bytes, pickle.dumps(scene), pure=False)
        pending: set[Any] = set()
        stack.callback(lambda: client.cancel([shared, *pending]))
        while True:
            room = JOBS_PER_THREAD * max(1, sum(client.nthreads().values())) - len(pending)
            for job in itertools.islice(jobs, max(room, 0)):
                pending.add(client.submit(_play_on_worker, shared, job, VERSION, pure=False))
            if not pending:
                return
            with client.as_current():
                finished = distributed.wait(pending, return_when="FIRST_COMPLETED").done
            # A failure comes last, so that it costs no finished part.
            for future in sorted(finished, key=lambda future: future.status != "finished"):
                try:
                    played = future.result()
                except distributed.KilledWorker as error:
                    raise SweepError(f"workers keep dying on one part; the finished ones are kept: {error}") from error
                pending.remove(future)
                yield played
