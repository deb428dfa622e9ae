"""Times batches beside MuJoCo's threaded rollout, and stepping from Python beside stepping from Rust."""

import argparse
import os
import statistics
import time

import mujoco
import numpy as np

from cases import Boxes, Case, TableTennis
from engines import Carom, Engine
from sanity import MOST_ERROR, RATES, coarsest_sane, final_errors, is_sane
from stepping import compare, heap

CASES = {"table-tennis": TableTennis(), "boxes": Boxes(0.0), "bouncy-boxes": Boxes(0.3)}


def race(case: Case, options: argparse.Namespace) -> list[str]:
    """Rows for Carom as it comes, and for each engine at its coarsest sane step. They take turns on the same starts."""
    print(f"{case.title}:", flush=True)
    case.most_depth = options.most_depth
    coarse = next((Carom(rate) for rate in RATES if is_sane(Carom(rate), case, options.seed)), Carom())
    tuned = coarsest_sane(case, options.seed, options.generations, options.threads)
    print(f"  {tuned}", flush=True)
    starts = case.starts(np.random.default_rng(options.seed), options.worlds)
    engines: list[Engine] = [Carom(), coarse, tuned]
    plays = {engine: engine.prepare(case, starts, case.seconds, options.threads, True) for engine in engines}
    speeds: dict[Engine, list[float]] = {engine: [] for engine in engines}
    for _ in range(options.rounds):
        for engine, play in plays.items():
            began = time.perf_counter()
            play()
            speeds[engine].append(options.worlds * case.seconds / (time.perf_counter() - began))
    return [
        f"| {case.title} | {type(engine).__name__} | {engine.rate} | {final_errors(engine, case, options.seed)} "
        f"| {statistics.median(own):,.0f} ({min(own):,.0f} to {max(own):,.0f}) "
        f"| {statistics.median(own) / statistics.median(speeds[tuned]):.1f} |"
        for engine, own in speeds.items()
    ]


def stepping(options: argparse.Namespace) -> list[str]:
    """A row for each world and number of threads."""
    rows = []
    for title, afloat in (("heap", False), ("afloat", True)):
        for threads in sorted({1, options.threads}):
            times = compare(heap(options.bodies, options.seed, afloat), threads, 3 * options.rounds, options.profile)
            python, rust = map(statistics.median, times)
            rows.append(f"| {title} | {threads} | {1e6 * python:.1f} | {1e6 * rust:.1f} | {python / rust - 1:+.1%} |")
    return rows


def main() -> None:
    """Prints the tables as Markdown."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument(
        "--only", nargs="+", choices=[*CASES, "stepping"], default=[*CASES, "stepping"], help="parts to run"
    )
    parser.add_argument("--worlds", type=int, default=4096, help="in a batch")
    parser.add_argument("--bodies", type=int, default=1000, help="in the world that Python and Rust step")
    parser.add_argument("--seed", type=int, default=0, help="of the starts and of the tuning")
    parser.add_argument("--threads", type=int, default=os.cpu_count(), help="for both engines")
    parser.add_argument(
        "--rounds", type=int, default=3, help="of which the median counts; stepping has three times as many"
    )
    parser.add_argument("--generations", type=int, default=25, help="of the search for MuJoCo's settings at each rate")
    parser.add_argument("--most-depth", type=float, default=MOST_ERROR, help="metres that a sane bounce may sink in")
    parser.add_argument("--profile", default="release", help="the Cargo profile in which the wheel was built")
    options = parser.parse_args()

    if races := [row for name, case in CASES.items() if name in options.only for row in race(case, options)]:
        print(f"\n{options.worlds} worlds on {options.threads} threads, MuJoCo {mujoco.__version__}\n")
        print(
            "| Worlds | Engine | Hz | Errors | Simulated s/s | Times MuJoCo |\n|---|---|--:|---|--:|--:|",
            *races,
            sep="\n",
        )
    if "stepping" in options.only:
        print(f"\nMicroseconds a step of {options.bodies} bodies\n\n| World | Threads | Python | Rust | Difference |")
        print("|---|--:|--:|--:|--:|", *stepping(options), sep="\n")


if __name__ == "__main__":
    main()
