"""Dates as people write them, in one order for the whole column."""

import os
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyport.datasets import read_points
from pyport.errors import InputError

DAYS = ["%d/%m/%Y", "%m/%d/%Y", "%-m/%-d/%Y", "%d.%m.%Y", "%Y/%m/%d", "%d-%b-%Y", "%d %B %Y"]
DAYS += ["%b %d, %Y", "%Y-%m-%d", "%d-%m-%Y", "%d/%m/%y", "%d-%b-%y"]
TIMES = ["", " %H:%M", " %-I:%M:%S %p", "T%H:%M:%S.%fZ", " %H:%M:%S +00:00", " %H:%M UTC"]


def column(script, *cells, **hints):
    text = "when;n\n" + "".join(f"{cell};{n}\n" for n, cell in enumerate(cells))
    return read_points(script(text, "d.csv"), **hints).x.tolist()


@given(
    st.lists(st.datetimes(datetime(1990, 1, 1), datetime(2030, 1, 1)), min_size=1, max_size=5),
    st.sampled_from(DAYS),
    st.sampled_from(TIMES),
    st.sampled_from(["{};1,5\n", '"{}",1.5\n', "1.5\t{}\n", "{};1,5\n\n"]),
)
def test_ordinary_dates_are_x(script, moments, day, time, row):
    form = (day + time).replace("%-", "%#" if os.name == "nt" else "%-")  # no leading zero
    cells = [moment.strftime(form) for moment in [*moments, datetime(2023, 3, 13)]]
    points = read_points(script("".join(map(row.format, cells)), "d.csv"))
    read = (datetime.strptime(cell, (day + time).replace("%-", "%")) for cell in cells)
    assert points.x.tolist() == [(at - datetime(1970, 1, 1)) / timedelta(days=1) for at in read]
    assert set(points.t) == {1.5}


def test_the_order_is_asked_only_where_it_matters(script):
    assert column(script, "01/02/1970", "02/02/1970", dates="dmy") == [31, 32]
    assert column(script, "01/02/1970", "02/02/1970", dates="mdy") == [1, 32]
    assert column(script, "01/01/1970", "02/02/1970") == [0, 32]
    assert column(script, "01/02/1970", "13/02/70 12:00") == [31, 43.5]
    assert column(script, *["01/02/1970"] * 1500, "01/13/1970", "01/02/1970")[-2:] == [12, 1]


def test_months_are_not_seasons(script):
    assert column(script, "2009-10", "2009-11", "2009-12") == [14518, 14549, 14579]
    assert column(script, "Jan 1970", "February 1970") == [0, 31]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["2009-10", "2010-11", "2011-12"], "line 2.*'2009-10' looks like a season"),
        (["1998/99", "1999/00", "2000/01"], "looks like a season"),
        (["2009-2010", "2010-2011"], "looks like a season"),
        (["01.01.2023", "01.02.2023"], "line 3.*'01.02.2023' is ambiguous"),
        (["23-03-13", "23-03-14"], "--dates dmy or --dates ymd"),
        (["13/03/2023", "01/03/2023", "03/14/2023"], "line 4.*not a valid date"),
        (["13/03/2023", "", "14/03/2023"], "line 3.*missing"),
        (["13/03/65", "13/03/75"], "centuries"),
    ],
)
def test_doubtful_dates_are_refused(script, cells, cause):
    with pytest.raises(InputError, match=cause):
        column(script, *cells)
