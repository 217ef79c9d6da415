"""Compares the draw with a greedy dealer and OR-Tools CP-SAT: quality, CPU time and memory.

Usage: balance.py BENCH_BALANCE [--seeds N] [--no-cp-sat]
"""

import argparse
import json
import math
import os
import random
import resource
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NotRequired, TypedDict

CASES = Path(__file__).resolve().parents[1] / "data" / "cases" / "balance.json"
CP_SAT_SECONDS = 10.0


class Person(TypedDict):
    name: str
    skill: float
    leader: NotRequired[bool]


class Case(TypedDict):
    id: str
    family: str
    teams: int
    best_spread: float
    people: list[Person]
    together: NotRequired[list[list[str]]]
    apart: NotRequired[list[list[str]]]


@dataclass
class Run:
    ms: float
    valid: bool = False
    spread: float = 0.0
    proven: bool = False
    exact: bool = False
    undecided: bool = False


@dataclass
class Measured:
    ours: list[list[Run]]
    greedy: list[list[Run]]
    megabytes: float


def run_bench(program: str, *arguments: object) -> Measured:
    with subprocess.Popen([program, *map(str, arguments)], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        lines = [json.loads(line) for line in child.stdout]
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{program} failed")
    ours, greedy = ([[Run(**run) for run in line[key]] for line in lines] for key in ("ours", "greedy"))
    return Measured(ours, greedy, usage.ru_maxrss / 1024)


def solve_with_cp_sat(case: Case) -> Run:
    """One worker, on the usual model: a Boolean for each person and team, and ratings in their coarsest unit.

    The weakest team is at most the mean total, and the strongest at least.
    """
    from ortools.sat.python import cp_model

    start = time.process_time()
    people, teams = case["people"], range(case["teams"])
    model = cp_model.CpModel()
    seat = {p["name"]: [model.NewBoolVar("") for _ in teams] for p in people}
    tenths = {p["name"]: round(p["skill"] * 10) for p in people}
    step = math.gcd(*tenths.values())
    steps = {name: value // step for name, value in tenths.items()}
    leaders = [p["name"] for p in people if p.get("leader")]
    everyone = sum(steps.values())
    low = model.NewIntVar(0, everyone // len(teams), "")
    high = model.NewIntVar(-(-everyone // len(teams)), everyone, "")
    for seats in seat.values():
        model.AddExactlyOne(seats)
    for t in teams:
        model.Add(sum(s[t] for s in seat.values()) == len(people) // len(teams) + (t < len(people) % len(teams)))
        total = sum(steps[name] * s[t] for name, s in seat.items())
        model.Add(total >= low)
        model.Add(total <= high)
        if leaders:
            fewest, most = len(leaders) // len(teams), -(-len(leaders) // len(teams))
            model.AddLinearConstraint(sum(seat[name][t] for name in leaders), fewest, most)
        for group in case.get("together", []):
            for name in group[1:]:
                model.Add(seat[name][t] == seat[group[0]][t])
        for group in case.get("apart", []):
            model.AddAtMostOne(seat[name][t] for name in group)
    model.Minimize(high - low)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = CP_SAT_SECONDS
    status = solver.Solve(model)
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return Run(1000 * (time.process_time() - start), found, solver.ObjectiveValue() * step / 10, status == cp_model.OPTIMAL)


def share(flags: list[bool]) -> str:
    return f"{100 * sum(flags) / len(flags):.1f}%"


def summed_ms(runs: list[list[Run]]) -> float:
    return sum(statistics.mean(run.ms for run in case) for case in runs)


def print_quality(name: str, cases: list[Case], runs: list[list[Run]], megabytes: float) -> None:
    flat = [(case, run) for case, each in zip(cases, runs) for run in each]
    print(
        f"{name:11} valid {share([r.valid for _, r in flat]):>6}"
        f"  best spread {share([r.valid and r.spread <= c['best_spread'] + 1e-6 for c, r in flat]):>6}"
        f"  proven {share([r.proven for _, r in flat]):>6}  CPU {summed_ms(runs):9.1f} ms  {megabytes:4.0f} MB"
    )


def print_times(cases: list[Case], runs: list[list[Run]]) -> None:
    for family in dict.fromkeys(case["family"] for case in cases):
        own = [run for case, each in zip(cases, runs) if case["family"] == family for run in each]
        print(
            f"  {family:12} median {statistics.median(r.ms for r in own):6.1f} ms  slowest {max(r.ms for r in own):6.1f} ms"
            f"  proven {share([r.proven for r in own]):>6}  exactly equal chances {share([r.exact for r in own]):>6}"
        )
    small = [run.ms for case, each in zip(cases, runs) if len(case["people"]) <= 40 for run in each]
    print(f"  up to 40 people: {share([ms <= 16 for ms in small])} within 16 ms, slowest {max(small):.0f} ms")


def fresh_cases(cases: list[Case]) -> list[Case]:
    """Five new rosters for each case: its size and rules, with ratings drawn from those of its whole family."""
    chance = random.Random(1)
    fresh = []
    for case in cases * 5:
        pool = [p["skill"] for other in cases if other["family"] == case["family"] for p in other["people"]]
        copy = case.copy()
        copy["people"] = [Person(name=p["name"], skill=chance.choice(pool), leader=p.get("leader", False)) for p in case["people"]]
        fresh.append(copy)
    return fresh


def print_large(program: str) -> None:
    for label, top, step in (("ratings 1 to 10", 10_000, 1000), ("ratings to 100,000 with three decimals", 10**8, 1)):
        # The two sizes take turns, so that a busy moment of the machine does not fall on one alone.
        turns = [[run_bench(program, "large", people, top, step) for people in (1000, 10_000)] for _ in range(7)]
        tenth_ms, whole_ms = (statistics.median(summed_ms(each.ours) for each in size) for size in zip(*turns))
        whole = turns[0][1]
        runs = whole.ours[0]
        print(
            f"10,000 people, 1,000 teams, 1,000 rules, {label}: {whole_ms:.0f} ms, {whole.megabytes:.0f} MB,"
            f" {whole_ms / tenth_ms:.1f} times a tenth; valid {share([r.valid for r in runs])},"
            f" spread at most {max(r.spread for r in runs)}, proven {share([r.proven for r in runs])}"
        )
    hard = run_bench(program, "undecided").ours[0][0]
    print(f"Rules too hard to decide: {'undecided' if hard.undecided else 'decided'} after {hard.ms / 1000:.1f} s")


def start_up_ms(command_line: Path) -> float:
    """The CPU time of a whole call that has next to nothing to draw."""
    times = []
    for _ in range(21):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([command_line, "split", "-", "--teams", "2"], input=b"Ava\nBen\n", capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime))
    return statistics.median(times)


def print_ratios(cases: list[Case], ours: list[list[Run]], theirs: list[Run], start_up: float) -> None:
    print(f"Medians. Our start-up takes {start_up:.1f} ms; that of CP-SAT is never counted.")
    for family in dict.fromkeys(case["family"] for case in cases):
        own = [at for at, case in enumerate(cases) if case["family"] == family]
        our_ms = statistics.median(run.ms for at in own for run in ours[at])
        their_ms = statistics.median(theirs[at].ms for at in own)
        ratios = f"{their_ms / our_ms:4.0f} times the draw, {their_ms / (start_up + our_ms):5.1f} times with our start-up"
        print(f"  {family:12} {our_ms:6.1f} ms, CP-SAT {their_ms:7.1f} ms: {ratios}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--no-cp-sat", action="store_true")
    arguments = parser.parse_args()

    cases: list[Case] = json.loads(CASES.read_text(encoding="utf-8"))
    measured = run_bench(arguments.program, "cases", CASES, arguments.seeds)
    print(f"{len(cases)} cases, {arguments.seeds} seeds each; CPU time is one draw of each case, summed")
    print_quality("Fair Teams", cases, measured.ours, measured.megabytes)
    print_times(cases, measured.ours)
    print_quality("Greedy", cases, measured.greedy, measured.megabytes)

    fresh = fresh_cases(cases)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "fresh.json"
        path.write_text(json.dumps(fresh), encoding="utf-8")
        print(f"{len(fresh)} new rosters of the same kinds")
        print_times(fresh, run_bench(arguments.program, "cases", path, 2).ours)
    print_large(arguments.program)

    # Last, because a child's peak memory starts from that of this process.
    if not arguments.no_cp_sat:
        theirs = [[solve_with_cp_sat(case)] for case in cases]
        print_quality("CP-SAT", cases, theirs, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        start_up = start_up_ms(Path(arguments.program).resolve().with_name("fairteams-cli"))
        print_ratios(cases, measured.ours, [runs[0] for runs in theirs], start_up)


if __name__ == "__main__":
    main()
