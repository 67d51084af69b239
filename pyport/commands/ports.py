"""The ports as scripts: ``python -m pyport.cross_validation`` and its two companions."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pyport.article_figures import cross_validation_figures, erm_figures
from pyport.commands import options
from pyport.cross_validation import cross_validation
from pyport.erm import erm
from pyport.matlab import Stream
from pyport.plot_dataset import plot_dataset
from pyport.printing import Parser, exit_status, print_json, table
from pyport.problem import Vector


def main(port: str, arguments: Sequence[str] | None = None) -> int:
    """Run the port in the module named `port`."""
    run = {"cross_validation": _cross_validation, "erm": _erm, "plot_dataset": _plot_dataset}[port]
    parser = Parser(prog=f"python -m pyport.{port}", description=run.__doc__)
    options.add_points(parser, "INPUTS OUTPUTS, one table, or a folder (the generated sample)")
    if port == "cross_validation":
        options.add_stream(parser)
        parser.add_argument("--folds", type=int, default=10, help="number of folds (10)")
    if port == "plot_dataset":
        options.add_plots(parser, Path("figures"))
    else:
        parser.add_argument("--max-order", type=int, default=30, help="highest order (30)")
        options.add_plots(parser)
        options.add_json(parser)

    def command() -> int:
        args = parser.parse_intermixed_args(arguments)
        run(args, *options.points(args))
        return 0

    return exit_status(command)


def _cross_validation(args: argparse.Namespace, x: Vector, t: Vector) -> None:
    """Choose a polynomial's order by k-fold cross-validation, as the article's script does."""
    tested = cross_validation(x, t, Stream(args.seed, args.skip), args.folds, args.max_order)
    if args.plots:
        trained = erm(x, t, args.max_order)
        figures = erm_figures(x, t, trained) + cross_validation_figures(x, t, trained, tested)
        options.draw(figures, args.plots)
    result = {"losses": tested["E_mean"], "best_order": tested["W"]}
    if args.json:
        print_json(result | {"folds": tested["split_indexes"], "fold_losses": tested["E"]})
    else:
        print(f"Mean test loss over {args.folds} folds of {len(x):,} rows, seed {args.seed}\n")
        _print_losses(**result)


def _erm(args: argparse.Namespace, x: Vector, t: Vector) -> None:
    """Choose a polynomial's order by training loss alone, as the article's script does."""
    trained = erm(x, t, args.max_order)
    if args.plots:
        options.draw(erm_figures(x, t, trained), args.plots)
    result = {"losses": trained["E"], "best_order": trained["orderW"]}
    if args.json:
        print_json(result)
    else:
        print(f"Training loss on {len(x):,} rows\n")
        _print_losses(**result)


def _plot_dataset(args: argparse.Namespace, x: Vector, t: Vector) -> None:
    """Draw the data set."""
    options.draw([plot_dataset(x, t)], args.plots)


def _print_losses(losses: Vector, best_order: int) -> None:
    rows = [[str(order), f"{loss:.6g}"] for order, loss in enumerate(losses, 1)]
    print(table(["order", "loss"], rows))
    print(f"\nBest order: {best_order}")
