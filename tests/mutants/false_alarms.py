"""Count false alarms: the port and each harmless rewrite against Octave, on many seeds.

    python -m tests.mutants.false_alarms SEEDS STORE DATA...

Each DATA is a data folder, or a JSON file with ``x`` and ``t``. STORE keeps the baselines, which
take minutes to record, for the next run.
"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.mutants.changes import REWRITES
from tests.support import copy_project, pyport, strict_json, write_data_set


def regress(change, options):
    with tempfile.TemporaryDirectory() as folder:
        project = copy_project(Path(folder))
        if change:
            change.apply(project)
        return strict_json(pyport("regress", *options, "--json", cwd=project))


def count_alarms(seeds, store, data):
    if data.suffix == ".json":
        points = json.loads(data.read_text())
        data = write_data_set(store / data.stem, points["x"], points["t"])
    options = ["--seeds", seeds, "--data", data, "--baselines", store]
    if pyport("regress", *options).returncode == 2:
        recorded = pyport("record", *options)
        assert recorded.returncode == 0, recorded.stderr
    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(lambda change: regress(change, options), [None, *REWRITES]))
    fold_losses = reports[0]["stages"][1]["counts"]
    judged = 1 - fold_losses["undetermined"] / sum(fold_losses.values())
    alarms = sum(report["counts"]["different"] for report in reports)
    print(f"{data.name:18}{alarms} false alarms; {judged:.1%} of fold losses judged", flush=True)
    for change, report in zip([None, *REWRITES], reports, strict=True):
        if not report["passed"]:
            print(f"  {change.name if change else 'the port'}: {report['first_difference']}")
    return alarms


if __name__ == "__main__":
    seeds, *paths = sys.argv[1:]
    store, *data_sets = (Path(path).resolve() for path in paths)
    sys.exit(sum(count_alarms(seeds, store, data) for data in data_sets) > 0)
