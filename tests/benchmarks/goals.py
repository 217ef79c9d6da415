"""Measures the goals, scores the teams by their wording, and lets OR-Tools CP-SAT try the same rosters.

Usage: goals.py BENCH_GOALS [--jobs class students numbers topics large] [--peer-cases N] [--peer-seconds S]
The Python of balance.sh has OR-Tools. With --peer-cases 0 any Python will do.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

Case = dict[str, Any]
Teams = list[list[int]]
LARGE_GOALS = "same not-with never-alone friends mix even similar strength capacities choices".split()


def run_bench(program: str, *arguments: object) -> tuple[list[Case], float]:
    """The cases, and the peak memory in megabytes."""
    with subprocess.Popen([program, *map(str, arguments)], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        cases = [json.loads(line) for line in child.stdout]
        return cases, os.wait4(child.pid, 0)[2].ru_maxrss / 1024


def columns(case: Case, kind: str) -> list[list[str]]:
    goals = [goal for goal in case["goals"] if goal["kind"] == kind]
    return [[cell if goal["value"] in ("", cell) else "" for cell in goal["cells"]] for goal in goals]


def holders(cells: list[str]) -> list[set[int]]:
    return [{p for p, cell in enumerate(cells) if cell == value} for value in sorted(set(cells) - {""})]


def named(case: Case, kind: str) -> list[tuple[int, set[int]]]:
    lists = [(p, cell) for cells in columns(case, kind) for p, cell in enumerate(cells) if cell]
    sets = [(p, {int(name[1:]) for name in cell.split(", ")} - {p}) for p, cell in lists]
    return [(p, others) for p, others in sets if others]


def rank(case: Case, person: int, topic: str) -> int:
    own = [cells[person] for cells in columns(case, "choices")]
    return own.index(topic.lower()) if topic.lower() in own else len(own)


def score(case: Case, teams: Teams) -> list[float]:
    """One figure for each line, most important first. The first counts what breaks a rule."""
    people = len(case["ratings"])
    sets = [set(team) for team in teams]
    team_of = {p: t for t, team in enumerate(teams) for p in team}
    broken = sum(len({cells[p] for p in team} - {""}) > 1 for cells in columns(case, "same") for team in teams)
    lines: list[float] = [broken + sum(len(others & sets[team_of[p]]) for p, others in named(case, "not-with"))]
    ranks = [rank(case, p, case["topics"][t]) for p, t in team_of.items() if case["topics"]]
    lines += [ranks.count(worst) for worst in range(len(columns(case, "choices")), 0, -1)]
    lines += [sum(len(h & t) == 1 for h in holders(c) for t in sets) for c in columns(case, "never-alone")]
    lines += [sum(not others & sets[team_of[p]] for p, others in named(case, "friends"))]
    for cells in columns(case, "mix"):
        lines.append(sum((len(h & t) - len(h) * len(t) / people) ** 2 for h in holders(cells) for t in sets))
    rated = [[case["ratings"][p] for p in team] for team in teams]
    if case["mode"] == "skill":
        lines += [max(map(sum, rated)) - min(map(sum, rated)), sum(sum(team) ** 2 for team in rated)]
    if case["mode"] == "similar":
        lines.append(sum(max(team) - min(team) for team in rated))
    gaps = []
    for cells in columns(case, "even"):
        averages = [statistics.fmean(int(cells[p]) for p in team) for team in teams]
        gaps.append((max(averages) - min(averages)) / statistics.pstdev(map(int, cells)))
    return [round(line, 6) for line in lines + sorted(gaps, reverse=True)]


class Peer:
    """A Boolean for each person and team. It is told our team sizes unless it gets `places`."""

    def __init__(self, case: Case, places: tuple[int, int] | None = None) -> None:
        from ortools.sat.python import cp_model

        self.cp = cp_model
        self.case = case
        self.model = model = cp_model.CpModel()
        self.people = range(len(case["ratings"]))
        self.sizes = [len(team) for team in case["teams"]]
        self.topics = sorted({c for cells in columns(case, "choices") for c in cells}) if places else case["topics"]
        self.teams = range(len(self.topics or self.sizes))
        self.x = [[model.NewBoolVar("") for _ in self.teams] for _ in self.people]
        for row in self.x:
            model.AddExactlyOne(row)
        for t in self.teams:
            allowed = [[0, 0], list(places)] if places else [[self.sizes[t]] * 2]
            model.AddLinearExpressionInDomain(self.held(set(self.people), t), cp_model.Domain.FromIntervals(allowed))
            for cells in columns(case, "same"):
                values = {value: model.NewBoolVar("") for value in sorted(set(cells) - {""})}
                model.AddAtMostOne(values.values())
                for p in (p for p in self.people if cells[p]):
                    model.AddImplication(self.x[p][t], values[cells[p]])
            for p, others in named(case, "not-with"):
                for other in others:
                    model.AddAtMostOne(self.x[p][t], self.x[other][t])

    def held(self, people: set[int], team: int) -> Any:
        return sum(self.x[p][team] for p in people)

    def total(self, values: list[int], team: int) -> Any:
        return sum(value * self.x[p][team] for p, value in enumerate(values))

    def number(self, low: int = 0, high: int = 10**9) -> Any:
        return self.model.NewIntVar(low, high, "")

    def by_count(self, people: set[int], team: int, price: Callable[[int], int]) -> Any:
        counts = [self.model.NewBoolVar("") for _ in range(min(self.sizes[team], len(people)) + 1)]
        self.model.AddExactlyOne(counts)
        self.model.Add(self.held(people, team) == sum(n * flag for n, flag in enumerate(counts)))
        return sum(price(n) * flag for n, flag in enumerate(counts))

    def gap(self, values: list[Any], mean: float) -> Any:
        low, high = self.number(-(10**9), math.floor(mean)), self.number(math.ceil(mean))
        for value in values:
            self.model.Add(low <= value)
            self.model.Add(value <= high)
        return high - low

    def friendless(self, person: int, friends: set[int]) -> Any:
        flag = self.model.NewBoolVar("")
        for t in self.teams:
            self.model.AddBoolOr([flag, self.x[person][t].Not(), *(self.x[other][t] for other in friends)])
        return flag

    def off_share(self, people: set[int], team: int, held: int) -> int:
        return (held * len(self.people) - len(people) * self.sizes[team]) ** 2

    def rating_lines(self) -> Iterator[Any]:
        ratings = [int(rating) for rating in self.case["ratings"]]
        if self.case["mode"] == "skill":
            totals = [self.number(0, max(ratings) * size) for size in self.sizes]
            for t in self.teams:
                self.model.Add(totals[t] == self.total(ratings, t))
            yield self.gap(totals, sum(ratings) / len(totals))
            squares = [self.number() for _ in totals]
            for square, total in zip(squares, totals, strict=True):
                self.model.AddMultiplicationEquality(square, [total, total])
            yield sum(squares)
        if self.case["mode"] == "similar":
            ends = [(self.number(0, max(ratings)), self.number(0, max(ratings))) for _ in self.teams]
            for t, (low, high) in enumerate(ends):
                self.model.Add(low <= high)
                for p in self.people:
                    self.model.Add(low <= ratings[p]).OnlyEnforceIf(self.x[p][t])
                    self.model.Add(high >= ratings[p]).OnlyEnforceIf(self.x[p][t])
            yield sum(high - low for low, high in ends)

    def even_lines(self) -> Iterator[Any]:
        scale = math.lcm(*self.sizes)
        gaps = []
        for values in ([int(cell) for cell in cells] for cells in columns(self.case, "even")):
            averages = [self.total(values, t) * (scale // self.sizes[t]) for t in self.teams]
            gaps.append(self.gap(averages, statistics.fmean(values) * scale) * round(1e4 / statistics.pstdev(values)))
        if gaps:
            largest = self.number()
            for gap in gaps:
                self.model.Add(gap <= largest)
            yield largest
        if len(gaps) > 1:
            yield sum(gaps)

    def lines(self) -> Iterator[Any]:
        case = self.case
        for worst in range(len(columns(case, "choices")), 0, -1):
            yield sum(self.x[p][t] for p in self.people for t in self.teams if rank(case, p, self.topics[t]) == worst)
        for cells in columns(case, "never-alone"):
            yield sum(self.by_count(h, t, lambda n: int(n == 1)) for h in holders(cells) for t in self.teams)
        if wishes := named(case, "friends"):
            yield sum(self.friendless(p, friends) for p, friends in wishes)
        for cells in columns(case, "mix"):
            yield sum(self.by_count(h, t, partial(self.off_share, h, t)) for h in holders(cells) for t in self.teams)
        yield from self.rating_lines()
        yield from self.even_lines()

    def solve(self, seconds: float) -> tuple[Teams | None, bool]:
        """One line after another, each from the answer before and with `seconds` of CPU time at most."""
        teams, proven = None, True
        for line in self.lines():
            self.model.Minimize(line)
            solver = self.cp.CpSolver()
            solver.parameters.num_workers = 8
            solver.parameters.interleave_search = True
            solver.parameters.max_deterministic_time = seconds
            status = solver.Solve(self.model)
            proven = proven and status == self.cp.OPTIMAL
            if status not in (self.cp.OPTIMAL, self.cp.FEASIBLE):
                break
            teams = [[p for p in self.people if solver.Value(self.x[p][t])] for t in self.teams]
            self.model.Add(line <= round(solver.ObjectiveValue()))
            self.model.ClearHints()
            for flag in (flag for row in self.x for flag in row):
                self.model.AddHint(flag, solver.Value(flag))
        return teams, proven


def compare_with_peer(cases: list[Case], seconds: float, places: tuple[int, int] | None = None) -> None:
    outcomes, times, proofs = [], [], 0
    for case in cases:
        start = time.process_time()
        peer = Peer(case, places)
        teams, proven = peer.solve(seconds)
        times.append(time.process_time() - start)
        proofs += proven
        ours = score(case, case["teams"])
        theirs = score(case | {"topics": peer.topics}, teams) if teams else [math.inf]
        outcomes.append("better" if ours < theirs else "equal" if ours == theirs else "worse")
        if ours > theirs:
            print(f"    worse with {[goal['kind'] for goal in case['goals']]}, {case['mode']}: {ours} and {theirs}")
    if cases:
        tally = ", ".join(f"{word} on {outcomes.count(word)}" for word in ("better", "equal", "worse"))
        print(f"  Beside CP-SAT we are {tally}. It proves {proofs}, in a median of {statistics.median(times):.1f} s.")


def report_times(title: str, cases: list[Case]) -> list[Case]:
    times = sorted(case["ms"] for case in cases)
    drawn = [case for case in cases if "teams" in case]
    print(f"{title}: {len(cases)} rosters, {len(drawn)} drawn, {sum(case['proven'] for case in drawn)} proven.")
    print(f"  Median {statistics.median(times):.0f} ms, 95% {times[len(times) * 95 // 100]:.0f}, most {times[-1]:.0f}.")
    assert all(score(case, case["teams"])[0] == 0 for case in drawn)
    return drawn


def report_numbers(cases: list[Case]) -> None:
    for teams in sorted({len(case["teams"]) for case in cases}):
        own = [case for case in cases if len(case["teams"]) == teams]
        pairs = [(score(case, case["teams"])[-4], round(case["plainGap"], 6)) for case in own]
        ours, plain = (statistics.fmean(side) for side in zip(*pairs, strict=True))
        print(f"  {teams} teams: {ours:.4f}, plain annealing {plain:.4f}; worse on {sum(a > b for a, b in pairs)}")
    print(f"  Plain annealing takes {statistics.median(case['plainMs'] for case in cases):.0f} ms.")


def report_large(program: str) -> None:
    for number, goal in enumerate(LARGE_GOALS):
        tenth = run_bench(program, "large", 1000, number)[0][0]
        (case,), megabytes = run_bench(program, "large", 10000, number)
        figures = f"{case['ms']:.0f} ms, {megabytes:.0f} MB, {case['ms'] / tenth['ms']:.1f} times a tenth"
        print(f"10,000 people, {goal}: {figures}. {case.get('refused', '')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--jobs", nargs="+", default=["class", "students", "numbers", "topics", "large"])
    parser.add_argument("--peer-cases", type=int, default=40)
    parser.add_argument("--peer-seconds", type=float, default=2.0)
    options = parser.parse_args()
    few = options.peer_cases // 20
    # First, because a child's peak memory starts from that of this process.
    if "large" in options.jobs:
        report_large(options.program)
    if "class" in options.jobs:
        cases = report_times("A class of 30 with three goals", run_bench(options.program, "class", 200)[0])
        compare_with_peer(cases[: options.peer_cases], options.peer_seconds)
    if "students" in options.jobs:
        cases = report_times("120 students", run_bench(options.program, "students", 20)[0])
        print(f"  Perfect on {sum(not any(score(case, case['teams'])[:4]) for case in cases)}.")
        compare_with_peer(cases[:few], options.peer_seconds)
    if "numbers" in options.jobs:
        report_numbers(report_times("96 people with four numbers", run_bench(options.program, "numbers", 18)[0]))
    if "topics" in options.jobs:
        cases = report_times("200 people and 12 topics", run_bench(options.program, "topics", 20)[0])
        compare_with_peer(cases[:few], options.peer_seconds, (12, 22))


if __name__ == "__main__":
    main()
