"""What makes a bounce sane, and the search for MuJoCo's coarsest step that gives one."""

import functools
import itertools
import time
from dataclasses import astuple, dataclass, replace
from typing import Any

import numpy as np
from scipy.optimize import differential_evolution

from cases import TRIAL_SECONDS, Case, Floats
from engines import Engine, MuJoCo

# Nine bounces in ten must leave the body within a table-tennis ball's radius of where it should be.
SHARE, MOST_ERROR = 0.9, 0.02
# Nine boxes in ten must end within this of lying on the floor, and slower than this.
MOST_SINKING, MOST_SPEED = 0.005, 0.05

RATES = (20, 40, 60, 80, 100, 120, 160, 200, 240, 280, 320, 400, 480, 640, 800, 960, 1280, 1920)
POPULATION = 48

# The range of each number that is tuned, and whether it is searched by its logarithm.
NUMBERS = {
    "stiffness": (1e-4, 4.0, True),
    "damping": (0.005, 2.2, False),
    "slip_damping": (0.05, 2.2, False),
    "softness": (1e-4, 0.5, True),
    "friction_scale": (0.3, 3.0, True),
    "impratio": (1e-12, 100.0, True),
    "margin": (0.0, 8.0, False),
}
CHOICES = {
    "cone": ("pyramidal", "elliptic"),
    "integrator": ("Euler", "implicitfast", "discrete"),
    "speculative": ("disable", "enable"),
    "noslip": ("0", "1", "3"),
}
SHORTCUTS: dict[str, tuple[Any, ...]] = {
    "solver": ("Newton", "CG", "PGS"),
    "tolerance": (1e-8, 1e-3),
    "sleep_tolerance": (0.0, 1e-3, 2e-2),
    "noslip": ("0", "1"),
}


@dataclass(frozen=True)
class Errors:
    """Of an engine in a case, in metres and m/s. Nine in ten stay within each."""

    bounce: float
    depth: float
    sinking: float = 0.0
    speed: float = 0.0

    def __str__(self) -> str:
        ending = f"; rests {1e3 * self.sinking:.2f} mm off, at {1e3 * self.speed:.1f} mm/s" if self.sinking else ""
        return f"{1e3 * self.bounce:.3f} mm off, {1e3 * self.depth:.1f} mm deep{ending}"

    def worst(self, case: Case) -> float:
        """As a share of what is sane."""
        shares = np.divide(astuple(self), (MOST_ERROR, case.most_depth, MOST_SINKING, MOST_SPEED))
        return float(np.nan_to_num(shares.max(), nan=1e9))


def _usual(values: Floats) -> float:
    return float(np.quantile(values, SHARE))


def judge(engine: Engine, case: Case, seed: int, bounces: int, worlds: int, give_up: float = np.inf) -> Errors:
    """Single bounces against their closed form; and for boxes, how whole worlds end, unless it is no use asking."""
    random = np.random.default_rng(seed)
    starts, expected = case.bounces(random, bounces)
    paths = engine.poses(engine.prepare(case, starts, TRIAL_SECONDS, 1, False)(), 1)[:, :, 0, :3]
    depths = (case.rest_height - paths[..., 1].min(axis=1)).clip(0)
    errors = Errors(_usual(np.linalg.norm(paths[:, -1] - expected, axis=1)), _usual(depths))
    if case.is_ball or errors.worst(case) > give_up:
        return errors
    ends = engine.poses(engine.prepare(case, case.starts(random, worlds), case.seconds, 1, True)()[:, -2:], case.bodies)
    speeds = np.linalg.norm(ends[:, 1, :, :3] - ends[:, 0, :, :3], axis=-1) * engine.rate
    return replace(errors, sinking=_usual(np.abs(case.sinking(ends[:, 1]))), speed=_usual(speeds))


def final_errors(engine: Engine, case: Case, seed: int) -> Errors:
    """On more trials than the tuning has, and other ones."""
    return judge(engine, case, seed + 1, bounces=1000, worlds=32)


def is_sane(engine: Engine, case: Case, seed: int) -> bool:
    """By those."""
    return final_errors(engine, case, seed).worst(case) <= 1


def _settings(rate: int, shares: Floats) -> MuJoCo:
    numbers = {
        name: low * (high / low) ** share if by_log else low + (high - low) * share
        for (name, (low, high, by_log)), share in zip(NUMBERS.items(), shares.tolist(), strict=False)
    }
    picks = zip(CHOICES.items(), shares[len(NUMBERS) :], strict=True)
    words: dict[str, Any] = {
        name: words[min(int(share * len(words)), len(words) - 1)] for (name, words), share in picks
    }
    return MuJoCo(rate, **numbers, **words)


def _shares(settings: MuJoCo) -> Floats:
    """The reverse of `_settings`."""
    numbers = [
        np.log(getattr(settings, name) / low) / np.log(high / low)
        if by_log
        else (getattr(settings, name) - low) / (high - low)
        for name, (low, high, by_log) in NUMBERS.items()
    ]
    return np.array(
        numbers + [(words.index(getattr(settings, name)) + 0.5) / len(words) for name, words in CHOICES.items()]
    )


def _guesses(case: Case) -> list[MuJoCo]:
    """Where the search starts, beside random settings."""
    usual = MuJoCo(0, 0.25, 1.0, 1.0, 0.05, 1.0, 1.0, 0.0, "pyramidal", "Euler", "disable", "0")
    # A pure damper turns the ball round in one step. Friction is left to the no-slip pass, so that it cannot lift it.
    damper = MuJoCo(0, 1e-4, 1 + case.restitution, 1.0, 1e-4, 1.0, 1e-10, 1.3, "elliptic", "Euler", "disable", "1")
    return [usual, replace(usual, speculative="enable"), replace(usual, damping=damper.damping, stiffness=0.02), damper]


def _worst(shares: Floats, case: Case, rate: int, seed: int) -> float:
    return judge(_settings(rate, shares), case, seed, bounces=100, worlds=3, give_up=1.0).worst(case)


def tune(case: Case, rate: int, guesses: list[MuJoCo], seed: int, generations: int, workers: int) -> MuJoCo:
    """The best settings that differential evolution finds. It stops when they are sane with room to spare."""
    population = np.random.default_rng(seed).uniform(size=(POPULATION, len(NUMBERS) + len(CHOICES)))
    population[: len(guesses)] = [_shares(guess) for guess in guesses]
    found = differential_evolution(
        functools.partial(_worst, case=case, rate=rate, seed=seed),
        [(0, 1)] * population.shape[1],
        init=population,
        maxiter=generations,
        tol=0,
        polish=False,
        rng=seed,
        updating="deferred",
        workers=workers,
        callback=lambda intermediate_result: intermediate_result.fun < 0.7,
    )
    return _settings(rate, found.x)


def fastest(tuned: MuJoCo, case: Case, seed: int) -> MuJoCo:
    """The quickest choice of solver, tolerances and no-slip pass that is sane."""

    def seconds(engine: MuJoCo) -> float:
        play = engine.prepare(case, case.starts(np.random.default_rng(seed), 320 // case.bodies), case.seconds, 1, True)
        began = time.process_time()
        play()
        return time.process_time() - began

    variants = [
        replace(tuned, **dict(zip(SHORTCUTS, picks, strict=True))) for picks in itertools.product(*SHORTCUTS.values())
    ]
    return next((each for each in sorted(variants, key=seconds) if is_sane(each, case, seed)), tuned)


def coarsest_sane(case: Case, seed: int, generations: int, workers: int) -> MuJoCo:
    """Bisects the rates. MuJoCo is tuned anew at each, from the best so far, and how near it comes is printed."""
    low, high, guesses, sane = 0, len(RATES), _guesses(case), None
    while low < high:
        middle = (low + high - 1) // 2
        guesses.append(tune(case, RATES[middle], guesses, seed, generations, workers))
        errors = final_errors(guesses[-1], case, seed)
        print(f"  MuJoCo at {RATES[middle]} Hz, as tuned: {errors}", flush=True)
        low, high, sane = (low, middle, guesses[-1]) if errors.worst(case) <= 1 else (middle + 1, high, sane)
    if sane is None:
        raise SystemExit(f"MuJoCo has no sane bounce up to {RATES[-1]} Hz")
    return fastest(sane, case, seed)
