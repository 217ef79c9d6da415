"""Compares choices over several rounds with OR-Tools CP-SAT, which proves the optimum of the same lines.

Usage: sessions.py FAIRTEAMS_CLI [FIRST_SEED] [CASES]
The Python of balance.sh has OR-Tools. Our time is the whole process's; the peer's is that of its solves alone.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

from ortools.sat.python import cp_model


@dataclass
class Case:
    ballots: list[list[int]]
    topics: int
    rounds: int
    least: int
    most: int

    def rank(self, person: int, topic: int) -> int:
        ballot = self.ballots[person]
        return ballot.index(topic) if topic in ballot else len(ballot)


def make_case(seed: int) -> Case:
    chance = random.Random(seed)
    people, topics, rounds = chance.randint(60, 300), chance.randint(6, 20), chance.randint(2, 4)
    appeal = [chance.uniform(1, 5) for _ in range(topics)]
    ranks = min(topics - 1, rounds + chance.randint(1, 2))
    ballots = [sorted(range(topics), key=lambda t: chance.expovariate(appeal[t]))[:ranks] for _ in range(people)]
    least = chance.choice([0, 0, max(2, people // topics // 2)])
    return Case(ballots, topics, rounds, least, int(people / topics * chance.uniform(1.05, 1.4)) + 1)


def ours(program: str, case: Case, seed: int) -> tuple[list[int], float]:
    """The seats at each rank, the worst first and without first choices, and then the largest sum of ranks."""
    ranks = len(case.ballots[0])
    rows = [["Name", *(f"Choice {rank + 1}" for rank in range(ranks))]]
    rows += [[f"P{person}", *(f"T{topic}" for topic in ballot)] for person, ballot in enumerate(case.ballots)]
    command = [program, "split", "-", "--rounds", str(case.rounds), "--places", f"*={case.least}-{case.most}"]
    command += ["--format", "json", "--seed", str(seed), *(f"--choices={header}" for header in rows[0][1:])]
    start = time.perf_counter()
    run = subprocess.run(command, input="\n".join(map(",".join, rows)), capture_output=True, text=True, check=True)
    seconds = time.perf_counter() - start
    attended: list[list[int]] = [[] for _ in case.ballots]
    for session in json.loads(run.stdout)["rounds"]:
        for team in session["teams"]:
            assert case.least <= len(team["members"]) <= case.most
            for member in team["members"]:
                attended[member["index"]].append(int(team["name"][1:]))
    assert all(len(set(own)) == case.rounds for own in attended)
    got = [[case.rank(person, topic) for topic in own] for person, own in enumerate(attended)]
    worst = max(sum(own) for own in got)
    return [*(sum(own.count(rank) for own in got) for rank in range(ranks, 0, -1)), worst], seconds


def peer(case: Case) -> tuple[list[int], float]:
    """It need not say in which round anyone attends, since that order always exists."""
    model = cp_model.CpModel()
    people, topics = range(len(case.ballots)), range(case.topics)
    attends = [[model.NewBoolVar("") for _ in topics] for _ in people]
    worst = model.NewIntVar(0, case.rounds * len(case.ballots[0]), "")
    for person in people:
        model.Add(sum(attends[person]) == case.rounds)
    for topic in topics:
        runs = model.NewBoolVar("") if case.least > 0 else 1
        seats = sum(attends[person][topic] for person in people)
        model.Add(seats <= case.rounds * case.most * runs)
        model.Add(seats >= case.rounds * case.least * runs)
    lines = [
        sum(attends[person][topic] for person in people for topic in topics if case.rank(person, topic) == rank)
        for rank in range(len(case.ballots[0]), 0, -1)
    ]
    best, seconds = [], 0.0
    for line in [*lines, worst]:
        if line is worst:
            for person in people:
                model.Add(sum(case.rank(person, topic) * attends[person][topic] for topic in topics) <= worst)
        model.Minimize(line)
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = 2
        solver.parameters.max_time_in_seconds = 20
        status = solver.Solve(model)
        seconds += solver.WallTime()
        if status != cp_model.OPTIMAL:
            return [], seconds
        best.append(round(solver.ObjectiveValue()))
        model.Add(line == best[-1])
    return best, seconds


def main() -> int:
    first = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    cases = int(sys.argv[3]) if len(sys.argv) > 3 else 30
    reached, shares, times = [], [], []
    for seed in range(first, first + cases):
        case = make_case(seed)
        (found, own), (best, other) = ours(sys.argv[1], case, seed), peer(case)
        print(seed, len(case.ballots), case.topics, case.rounds, found, best, f"{own:.3f} s", f"{other:.3f} s")
        times.append(own)
        shares.append(own / other)
        if best:
            reached.append(found == best)
    print(f"Reached {sum(reached)} of {len(reached)} proven optima, in at most {max(times):.3f} s.")
    print(f"Share of the peer's time: median {statistics.median(shares):.2f}, largest {max(shares):.2f}.")
    return 0 if all(reached) and max(shares) < 0.5 else 1


if __name__ == "__main__":
    sys.exit(main())
