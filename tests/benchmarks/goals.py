"""Measures the goals, scores the teams by their wording, and lets OR-Tools CP-SAT try the same rosters.

Usage: goals.py BENCH_GOALS [--jobs JOB...] [--first-seed N] [--peer-cases N] [--peer-seconds S]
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
        averages = [statistics.fmean(team) for team in rated]
        lines.append(max(averages) - min(averages))
        lines.append(sum((average - statistics.fmean(case["ratings"])) ** 2 for average in averages))
    if case["mode"] == "similar":
        lines.append(sum(max(team) - min(team) for team in rated))
    gaps = []
    for cells in columns(case, "even"):
        averages = [statistics.fmean(int(cells[p]) for p in team) for team in teams]
        gaps.append((max(averages) - min(averages)) / statistics.pstdev(map(int, cells)))
    return [round(line, 6) for line in lines + sorted(gaps, reverse=True)]


class Peer:
    """A Boolean for each person and team, and one for each size that a team may have. A topic may have none.

    Teams of one size that nothing tells apart are ordered by their first members.
    """

    def __init__(self, case: Case) -> None:
        from ortools.sat.python import cp_model

        self.cp = cp_model
        self.case = case
        self.model = model = cp_model.CpModel()
        self.people = range(len(case["ratings"]))
        self.topics = sorted({c for cells in columns(case, "choices") for c in cells})
        allowed = [[len(team)] for team in case["teams"]]
        if self.topics:
            allowed = [[0, *range(case["places"][0], case["places"][1] + 1)] for _ in self.topics]
        self.teams = range(len(allowed))
        self.scale = math.lcm(*(size for sizes in allowed for size in sizes if size))
        self.x = [[model.NewBoolVar("") for _ in self.teams] for _ in self.people]
        self.sizes = [{size: model.NewBoolVar("") for size in sizes} for sizes in allowed]
        for row in self.x:
            model.AddExactlyOne(row)
        for t in self.teams:
            model.AddExactlyOne(self.sizes[t].values())
            model.Add(self.held(set(self.people), t) == sum(size * flag for size, flag in self.sizes[t].items()))
            for p in self.people:
                if self.topics:
                    model.AddAtMostOne(self.x[p][t], self.sizes[t][0])
                elif t > 0 and allowed[t] == allowed[t - 1]:
                    model.AddBoolOr([self.x[p][t].Not(), *(self.x[before][t - 1] for before in range(p))])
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

    def by_count(self, people: set[int], team: int, price: Callable[[int, int], int]) -> Any:
        """The price goes by the team's size and how many of the people it holds."""
        flags = {(s, n): self.model.NewBoolVar("") for s in self.sizes[team] for n in range(min(s, len(people)) + 1)}
        for size, has_size in self.sizes[team].items():
            self.model.Add(sum(flag for (s, _), flag in flags.items() if s == size) == has_size)
        self.model.Add(self.held(people, team) == sum(n * flag for (_, n), flag in flags.items()))
        return sum(price(*counts) * flag for counts, flag in flags.items())

    def offsets(self, values: list[int]) -> list[Any]:
        """How far each team's average is from the mean, times the scale and the number of people."""
        people = len(self.people)
        reach = (max(values) - min(values)) * self.scale * people
        offsets = [self.number(-reach, reach) for _ in self.teams]
        for t, offset in enumerate(offsets):
            for size, flag in self.sizes[t].items():
                own = self.total(values, t) * (self.scale // size * people) - sum(values) * self.scale if size else 0
                rule = self.model.Add(offset == own)
                if self.topics:
                    rule.OnlyEnforceIf(flag)
        return offsets

    def gap(self, offsets: list[Any]) -> Any:
        low, high = self.number(-(10**9), 0), self.number()
        self.model.AddMinEquality(low, offsets)
        self.model.AddMaxEquality(high, offsets)
        return high - low

    def friendless(self, person: int, friends: set[int]) -> Any:
        flag = self.model.NewBoolVar("")
        for t in self.teams:
            self.model.AddBoolOr([flag, self.x[person][t].Not(), *(self.x[other][t] for other in friends)])
        return flag

    def off_share(self, people: set[int], size: int, held: int) -> int:
        return (held * len(self.people) - len(people) * size) ** 2

    def rating_lines(self) -> Iterator[Any]:
        if self.case["mode"] == "skill":
            offsets = self.offsets([int(rating) for rating in self.case["ratings"]])
            yield self.gap(offsets)
            squares = [self.number(0, 10**15) for _ in offsets]
            for square, offset in zip(squares, offsets, strict=True):
                self.model.AddMultiplicationEquality(square, [offset, offset])
            yield sum(squares)

    def even_lines(self) -> Iterator[Any]:
        """The rosters that it is given have one such column at most."""
        for cells in columns(self.case, "even"):
            yield self.gap(self.offsets([int(cell) for cell in cells]))

    def lines(self) -> Iterator[Any]:
        case = self.case
        for worst in range(len(columns(case, "choices")), 0, -1):
            yield sum(self.x[p][t] for p in self.people for t in self.teams if rank(case, p, self.topics[t]) == worst)
        for cells in columns(case, "never-alone"):
            yield sum(self.by_count(h, t, lambda _, n: int(n == 1)) for h in holders(cells) for t in self.teams)
        if wishes := named(case, "friends"):
            yield sum(self.friendless(p, friends) for p, friends in wishes)
        for cells in columns(case, "mix"):
            yield sum(self.by_count(h, t, partial(self.off_share, h)) for h in holders(cells) for t in self.teams)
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


def compare_with_peer(cases: list[Case], seconds: float) -> None:
    outcomes, times, proofs, optima, false_claims = [], [], 0, 0, 0
    for case in cases:
        start = time.process_time()
        peer = Peer(case)
        teams, proven = peer.solve(seconds)
        times.append(time.process_time() - start)
        ours = score(case, case["teams"])
        theirs = [math.inf]
        if teams:
            topics = [topic for topic, team in zip(peer.topics, teams, strict=False) if team]
            theirs = score(case | {"topics": topics}, [team for team in teams if team])
        outcomes.append("better" if ours < theirs else "equal" if ours == theirs else "worse")
        proofs += proven
        optima += proven and ours == theirs
        if ours > theirs:
            # No chip or verdict speaks of how level the teams in the middle are.
            level = next(at for at, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1])
            is_variance = case["mode"] == "skill" and level == len(ours) - 1 - len(columns(case, "even"))
            false_claims += case["proven"] and not is_variance
            print(f"    worse with {[goal['kind'] for goal in case['goals']]}, {case['mode']}: {ours} and {theirs}")
    if cases:
        tally = ", ".join(f"{word} on {outcomes.count(word)}" for word in ("better", "equal", "worse"))
        print(f"  Beside CP-SAT we are {tally}. It takes a median of {statistics.median(times):.1f} s.")
        print(f"  It proves {proofs}, and we reach {optima} of those. False claims: {false_claims}.")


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


def report_year(cases: list[Case]) -> None:
    for shape in sorted({(len(case["ratings"]), len(case["teams"])) for case in cases}):
        own = [case for case in cases if (len(case["ratings"]), len(case["teams"])) == shape]
        ours = [int(score(case, case["teams"])[1]) for case in own]
        plain = [case["plainFriendless"] for case in own]
        print(f"  {shape[0]} in {shape[1]} teams: {ours} friendless, plain annealing {plain}")
    print(f"  Plain annealing takes up to {max(case['plainMs'] for case in cases):.0f} ms.")


def report_large(program: str) -> None:
    for number, goal in enumerate(LARGE_GOALS):
        tenth = run_bench(program, "large", 1000, number)[0][0]
        (case,), megabytes = run_bench(program, "large", 10000, number)
        figures = f"{case['ms']:.0f} ms, {megabytes:.0f} MB, {case['ms'] / tenth['ms']:.1f} times a tenth"
        print(f"10,000 people, {goal}: {figures}. {case.get('refused', '')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--jobs", nargs="+", default="class students numbers topics projects year large".split())
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--peer-cases", type=int, default=40)
    parser.add_argument("--peer-seconds", type=float, default=2.0)
    options = parser.parse_args()
    few = options.peer_cases // 20
    # First, because a child's peak memory starts from that of this process.
    if "large" in options.jobs:
        report_large(options.program)

    def run(job: str, title: str, number: int) -> list[Case]:
        return report_times(title, run_bench(options.program, job, number, options.first_seed)[0])

    if "class" in options.jobs:
        compare_with_peer(run("class", "Classes with two to four goals", 200)[: options.peer_cases], options.peer_seconds)
    if "students" in options.jobs:
        cases = run("students", "120 students", 20)
        print(f"  Perfect on {sum(not any(score(case, case['teams'])[:4]) for case in cases)}.")
        compare_with_peer(cases[:few], options.peer_seconds)
    if "numbers" in options.jobs:
        report_numbers(run("numbers", "96 people with four numbers", 18))
    if "topics" in options.jobs:
        compare_with_peer(run("topics", "200 people and 12 topics", 20)[:few], options.peer_seconds)
    if "projects" in options.jobs:
        compare_with_peer(run("projects", "30 to 80 topics with 3 to 4 places", 40)[: 2 * few], options.peer_seconds)
    if "year" in options.jobs:
        report_year(run("year", "A friend each in a year group", 24))


if __name__ == "__main__":
    main()
