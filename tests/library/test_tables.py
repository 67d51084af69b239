"""Tables in scripts, in files, and on their way to a port and back.

The expected values follow from MathWorks' documentation of tables, and are worked out here.
"""

import re

import numpy as np
import openpyxl
import polars as pl
import pytest

import pyport
from pyport.errors import InputError, ScriptError
from pyport.matlab.values import Table
from pyport.octave.jobs import Job
from pyport.reference.codec import decode_value, encode_value
from tests.support import run_as_matlab

pytestmark = pytest.mark.octave

NAN = np.nan
PEOPLE = (
    "age = [38; 43; 40]; bp = [124 93; 109 77; 125 83]; name = {'Cy'; 'Al'; 'Bo'}; "
    "P = table(age, bp, name); R = table(age, bp, 'RowNames', name);"
)
NAMES = "y = strjoin(T.Properties.VariableNames)"
ROWS = "y = strjoin(T.Properties.RowNames')"


@pytest.fixture
def assert_cases(assert_gives):
    """Each case may use the tables of PEOPLE; `T` starts as `P`."""

    def check(cases):
        assert_gives({f"{PEOPLE} y = 0": 0} | {f"T = P; {code}": y for code, y in cases.items()})

    return check


def test_making_and_measuring(assert_cases):
    assert_cases(
        {
            NAMES: "age bp name",
            f"T = table(age + 1, age, bp(:, 1)); {NAMES}": "Var1 age Var3",
            f'T = table(age, bp, \'VariableNames\', ["a", "b c"]); {NAMES}': "a b c",
            f"T = table(age, VariableNames={{'a'}}); {NAMES}": "a",
            f"T = array2table(bp); {NAMES}": "bp1 bp2",
            f"T = array2table(age); {NAMES}": "age",
            f"T = array2table(2 * bp, 'RowNames', name); {ROWS}": "Cy Al Bo",
            'T = table(["a"; "b"]); y = class(T.Var1)': "string",
            "y = [size(T), height(T), width(T), numel(T), ndims(T)]": [3, 3, 3, 3, 9, 2],
            "[m, n] = size(R); y = [m, n, size(R, 2), cellfun(@numel, {R})]": [3, 2, 2, 6],
            "y = [isempty(T), isempty(table()), isempty(T([], :)), size(T(:, []))]": [
                0,
                1,
                1,
                3,
                0,
            ],
            "y = [istable(T), istable(1), isa(T, 'table'), isstruct(T)]": [1, 0, 1, 0],
            "y = class(T)": "table",
            "y = [isequal(T, P), isequal(T, R), isequal(T, 1)]": [1, 0, 0],
            "T = table('Size', [2 3], 'VariableTypes', {'int8', 'string', 'doublenan'}); "
            "y = [isa(T.Var1, 'int8'), ismissing(T.Var2)', T.Var3']": [1, 1, 1, NAN, NAN],
            "y = table2array(R)": [[38, 124, 93], [43, 109, 77], [40, 125, 83]],
            "T = cell2table({1, 'a'; 2, 'b'}); y = [T.Var1', iscellstr(T.Var2)]": [1, 2, 1],
            "y = isequal(T, cell2table(table2cell(T), 'VariableNames', {'age', 'bp', 'name'}))": 1,
            "y = isequal(T, struct2table(table2struct(T)))": 1,
            "y = isequal(T, struct2table(table2struct(T, 'ToScalar', true)))": 1,
            "y = [height(head(T)), height(head(T, 2)), height(head([T; T; T]))]": [3, 2, 8],
            "y = [exist('table'), exist('table', 'file')]": [0, 0],  # so a fallback is taken
        }
    )


def test_indexing(assert_cases):
    assert_cases(
        {
            "y = T.age(end)": 40,
            "y = T.bp(end, :)": [125, 83],
            "y = [T.name{:}]": "CyAlBo",
            "y = [T{2:3, 'name'}{:}, T.Properties.VariableNames{2:end}]": "AlBobpname",
            "s.t = {T}; [a, b] = s.t{1}.name{1:2}; y = [a, b]": "CyAl",
            "s.c = {1, 2}; k = 1:2; [s.c{k}] = deal(3, 4); s.c{end} = 5; y = [s.c{k}]": [3, 5],
            "y = T.name{2}(1)": "A",
            "k = 2; y = T.(k)(1, 2) + T.('age')(1) + T.(\"age\")(2)": 93 + 38 + 43,
            "y = T{end, 1:end - 1}": [40, 125, 83],
            "y = T{T.age > 39, {'bp', 'age'}}": [[109, 77, 43], [125, 83, 40]],
            "y = T{2, [true false false]}": 43,
            'y = T{:, "age"}(2)': 43,
            "y = T(2:end, :).age": [43, 40],
            f"T = T(:, [3 1 1]); {NAMES}": "name age age_1",
            "y = [R{'Bo', 'age'}, R.age('Al'), R({'Bo', 'Cy'}, :).age']": [40, 43, 40, 38],
            "y = T.Properties.VariableNames{end}": "name",
            "y = [size(R.Properties.RowNames), size(T.Properties.RowNames)]": [3, 1, 0, 0],
            "y = R.Variables(1, :)": [38, 124, 93],
            "s.t = T; c = {T}; y = [s.t.age(end), c{1}{1, 1}]": [40, 38],
            "try, T.nothing; y = 0; catch, y = 1; end": 1,
            "try, T{1, :}; y = 0; catch, y = 1; end": 1,
            "try, T(4, :); y = 0; catch, y = 1; end": 1,
            "try, T(1); y = 0; catch, y = 1; end": 1,
        }
    )


def test_assigning(assert_cases):
    assert_cases(
        {
            "T.twice = 2 * T.age; y = T{:, end}": [76, 86, 80],
            "T.age(T.age > 39) = 0; y = T.age": [38, 0, 0],
            "T.age(1) = int8(1); T.age(2) = 0.5; y = T.age": [1, 0.5, 40],
            "T.name{end + 1} = 'Di'; y = [T.age(4), T.bp(4, :)]": [0, 0, 0],
            "[~, T.at] = min(T.bp, [], 2); y = T.at": [2, 2, 2],
            "T.new(2) = 5; y = T.new": [0, 5, 0],
            "T.name{2} = 'Di'; y = [T.name{:}]": "CyDiBo",
            "T = table(); for k = 1:3, T.k(k) = k; end; y = T.k": [[1], [2], [3]],
            "T = table(); T.a = [1; 2]; T.(2) = [3; 4]; y = T.a + T.Var2": [4, 6],
            "T{2, 1:2} = [1 2 3]; y = T{2, 1:2}": [1, 2, 3],
            "T{:, {'age', 'bp'}} = 7; y = T{3, 1:2}": [7, 7, 7],
            "T{:, 'new'} = [1; 2; 3]; y = T.new": [1, 2, 3],
            "T{1, 'bp'}(2) = 0; y = T.bp(1, :)": [124, 0],
            "T(end + 1, :) = {1, [2 3], 'Di'}; y = [T{4, 1:2}, T.name{4} == 'Di']": [1, 2, 3, 1, 1],
            "T([1 2], :) = T([2 1], :); y = T.age": [43, 38, 40],
            "T = table(); T(1, :) = {1, 'a'}; T(2, :) = {2, 'b'}; y = T.Var1": [1, 2],
            "T = table('Size', [2 2], 'VariableTypes', {'string', 'double'}); "
            "T(1, :) = {\"a\", 1}; T(2, :) = {'b', 2}; y = char(T.Var1(1) + T.Var1(2))": "ab",
            f"T = R; T('Di', :) = {{1, [2 3]}}; T.age(5) = 1; {ROWS}": "Cy Al Bo Di Row5",
            f"T = R; T('Al', :) = []; {ROWS}": "Cy Bo",
            "T(T.age > 39, :) = []; y = size(T)": [1, 3],
            f"T.bp = []; T(:, 'age') = []; {NAMES}": "name",
            f"T.Properties.VariableNames = {{'a', 'b', 'c'}}; {NAMES}": "a b c",
            f"T.Properties.VariableNames{{'bp'}} = 'b'; {NAMES}": "age b name",
            f'T.Properties.VariableNames(end) = "n"; {NAMES}': "age bp n",
            f"T.Properties.RowNames = T.name; {ROWS}": "Cy Al Bo",
            "s.t = T; s.t.age(1) = 0; s(2).t = T; y = [s(1).t.age(1), s(2).t.age(1)]": [0, 38],
            "m = containers.Map(); m('k') = T; y = height(m('k'))": 3,
            "try, T.short = [1; 2]; y = 0; catch, y = 1; end": 1,
        }
    )


def test_joining_and_sorting(assert_cases):
    assert_cases(
        {
            "T = [T; T(1, [3 2 1])]; y = T.age": [38, 43, 40, 38],
            "T = [[]; table(); T; {1, [2 3], 'Di'}]; y = T{end, 1:2}": [1, 2, 3],
            f"T = [T(:, 3), R]; {ROWS}": "Cy Al Bo",
            "c = {T, T}; y = size(vertcat(c{:}))": [6, 3],
            "[T, y] = sortrows(T)": [1, 3, 2],
            "T = sortrows(T, 'name'); y = T.age": [43, 40, 38],
            "[~, y] = sortrows(T, \"bp\", 'descend')": [3, 1, 2],
            "[~, y] = sortrows(R, 'RowNames')": [2, 3, 1],
            "T.g = [1; 1; 0]; [~, y] = sortrows(T, {'g', 'age'}, {'ascend', 'descend'})": [3, 2, 1],
            "T.g = [1; 1; 0]; [~, y] = sortrows(T, -4)": [1, 2, 3],
            "T.age(1) = NaN; [~, y] = sortrows(T, 1, 'descend')": [1, 2, 3],
            "T.age(1) = NaN; [~, y] = sortrows(T, -1, 'MissingPlacement', 'last')": [2, 3, 1],
        }
    )


def test_printing_gives_each_number_five_digits(octave, script):
    # Published tables show such rows as "5.5  1.9509  0.002325" and "12104  5832.4".
    code = """x = [1.95093; 12104; 5832.44; 0.00232504]; ok = x > 2; s = {'a'; 'b'; 'c'; 'd'};
        T = table(x, ok, s)
        format long, disp(table(pi, "s", 'RowNames', {'r'}))"""
    words = re.sub(r"_+", "", octave.run(script(code), Job()).printed).split()
    assert " ".join(words) == (
        "T = 4\N{MULTIPLICATION SIGN}3 table x ok s 1.9509 false {'a'} 12104 true {'b'} "
        "5832.4 true {'c'} 0.002325 false {'d'} Var1 Var2 r 3.14159265358979 \"s\""
    )


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("mean(T)", "mean is not supported for a table"),
        ("plot(T, 'x', 'x')", "plot is not"),
        ("T + 1", r"\+ is not"),
        ("T > 1", "is not supported for a table"),
        ("if T, end", "a condition is not"),
        ("for v = T, end", "table"),
        ("U(1, :) = T", r"x = table\(\)"),
        ("[T, T]", "horzcat"),
        ("T.Properties.VariableUnits = {'m'}", "VariableUnits is not"),
        ("T.s = struct('a', 1)", "a struct as a variable"),
        ("table(x, 'DimensionNames', {'a', 'b'})", "DimensionNames is not"),
        ("table('Size', [1 1], 'VariableTypes', {'datetime'})", "datetime in VariableTypes"),
        ("readtable('dates.csv')", "2020-01-05.*datetime"),
        ("readtable('dates.csv', 'Format', '%s%f')", "Format is not"),
    ],
)
def test_all_else_is_refused_by_name(evaluate, script, code, words):
    script("day,x\n2020-01-05,1\n", "dates.csv")
    with pytest.raises(ScriptError, match=f"line 2: .*{words}"):
        evaluate(f"x = 1; T = table(x);\n{code};")


def test_reading_files(assert_gives, script, tmp_path):
    script('Name,wind speed (m/s),2nd,,Name\n"Lee, J",1.5,,1,a\n\n,NaN,3,2,b\n', "a.csv")
    script("1 2\n3   4\n", "plain.txt")
    script("Trial of May\nx;y\n1,5;2\n-;3\n4;5\n", "titled.txt")
    script("id\tv\nr1\t7\n", "one.dat")
    book = openpyxl.Workbook()
    for row in (["k", "s", "ok"], [1, "a", True], [None, "b", False], [3, None, True]):
        book.active.append(row)
    book.save(tmp_path / "b.xlsx")
    titled = "'titled.txt', 'Delimiter', ';', 'DecimalSeparator', ',', 'TreatAsMissing', {'-', '?'}"
    assert_gives(
        {
            f"T = readtable('a.csv'); {NAMES}": "Name windSpeed_m_s_ x2nd Var4 Name_1",
            "y = T{:, 2:4}": [[1.5, NAN, 1], [NAN, 3, 2]],
            "y = [T.Name{:}]": "Lee, J",
            "T = readtable(\"a.csv\", 'TextType', 'string'); y = ismissing(T.Name)": [0, 1],
            "T = readtable('a.csv', 'VariableNamingRule', 'preserve'); y = T.('2nd')": [NAN, 3],
            "T = readtable('plain.txt'); y = T.Var2": [2, 4],
            "T = readtable('plain.txt', 'ReadVariableNames', true); y = T.x2": 4,
            f"T = readtable({titled}); y = [T.x, T.y]": [[1.5, 2], [NAN, 3], [4, 5]],
            f"T = readtable({titled}, 'NumHeaderLines', 1); y = T.y": [2, 3, 5],
            "T = readtable('one.dat', 'ReadRowNames', true); y = T{'r1', 'v'}": 7,
            "T = readtable('b.xlsx'); y = [T.k', islogical(T.ok)]": [1, NAN, 3, 1],
            "T = readtable('b.xlsx', 'Range', 'A1:B2'); y = size(T)": [1, 2],
        }
    )


def test_a_reading_that_is_a_guess_is_unconfirmed(octave, script):
    texts = ["x,y\nm,s\n1,2\n3,4\n", "a,b\nc,d\n", "x,y\n1,1\n2,2\n3,3\nlow,4\n", "x,y\n1,\n2,\n"]
    for number, text in enumerate(texts):
        script(text, f"{number}.csv")
    code = "".join(f"T = readtable('{number}.csv');\n" for number in range(len(texts)))
    assert [one.line for one in octave.run(script(code), Job()).unconfirmed] == [1, 2, 3, 4]


def test_what_the_documentation_leaves_open_is_unconfirmed(octave, script):
    lines = ["T.x(2) = 1;", "U = table(T.x(1), x);", "U = table(); U(1, :) = T(1, :);"]
    run = octave.run(script("\n".join(["x = 1; T = table(x, {'a'});", *lines])), Job())
    assert [one.line for one in run.unconfirmed] == [2, 3, 4]


def test_writing_files(assert_cases):
    assert_cases(
        {
            "T.age(1) = pi; T.name{2} = 'a,\"b'; writetable(T(1:2, :), 'o.csv'); "
            "y = fileread('o.csv')": "age,bp_1,bp_2,name\n"
            '3.14159265358979,124,93,Cy\n43,109,77,"a,""b"\n',
            "T = R(1, 1); writetable(T, 'WriteRowNames', true, 'Delimiter', 'tab'); "
            "y = fileread('T.txt')": "Row\tage\nCy\t38\n",
            "writetable(T(1, 3), 'q.txt', 'QuoteStrings', true); writetable(T(2, 3), 'q.txt', "
            "'WriteMode', 'append', 'WriteVariableNames', false); "
            "y = fileread('q.txt')": 'name\n"Cy"\nAl\n',
            "T.bp = []; writetable(T, \"o.xlsx\"); y = isequal(T, readtable('o.xlsx'))": 1,
        }
    )


class PandasLike:
    """As much of a pandas frame as pyport uses."""

    def __init__(self, columns, index):
        self.columns, self.index, self._frame = list(columns), index, pl.DataFrame(columns)

    def __getitem__(self, name):
        return self._frame[name]

    def to_numpy(self):
        return self._frame.to_numpy()


def test_a_result_is_judged_column_by_column(script):
    path = script('function T = f(x)\ns = ["a"; "b"];\nT = table(x, s);\nT.y = x / 3;', "f.m")
    inputs = {"x": np.array([1.0, 2.0])}

    def port(x):
        return {"x": x, "s": ["a", "b"], "y": x / 3}

    assert pyport.check(path, port, inputs).passed
    assert pyport.check(path, lambda x: pl.DataFrame(port(x)), inputs).passed


def test_a_frame_arrives_as_a_table_and_reaches_the_port_as_columns(script):
    path = script("y = T.x' * T.n + numel(T); s = [T.s{:}]; r = numel(T.Properties.RowNames);")
    columns = {"x": [0.5, 1.5], "n": [1, 2], "s": ["a", None]}

    def port(T):
        assert isinstance(T, dict)
        return {"y": T["x"] @ T["n"] + 6, "s": "".join(T["s"])}

    assert pyport.check(path, port, {"T": pl.DataFrame(columns)}).passed
    found = pyport.run(path, {"T": PandasLike(columns, ["p", "q"])}).variables
    assert (found["y"], found["r"], found["T"].row_names) == (9.5, 2, ["p", "q"])
    with pytest.raises(InputError, match="cannot be passed"):
        pyport.run(path, {"T": pl.DataFrame({"day": np.array(["2020-01-05"], "M8[D]")})})


def test_a_record_keeps_that_an_argument_was_a_table():
    table = decode_value(encode_value(Table({"x": np.ones((2, 1))}, ["a", "b"])))
    assert (type(table), table.size, table.row_names) == (Table, (2, 1), ["a", "b"])


SCALED = "function T = scaled(T)\nw = T{:, 'x'} / 3;\nT.y = w + height(T);\nend\n"
PORT = """def scaled(T):
    w = T['x'] / %s
    import polars
    return polars.DataFrame(T | {'y': w + len(T['s'])})
"""


def test_capture_and_replay(script, tmp_path):
    script(SCALED, "scaled.m")
    driver = script(
        "x = [0.1; 2]; s = [\"a\"; \"b\"]; T = table(x, s, 'RowNames', {'p', 'q'});\n"
        "scaled(T); scaled(T(1, :));",
        "demo.m",
    )
    pyport.capture(driver, tmp_path / "record")
    right = pyport.replay(tmp_path / "record", script(PORT % 3, "right.py"))
    assert right.passed, right
    assert "noise" not in str(right)
    wrong = pyport.replay(tmp_path / "record", script(PORT % 4, "wrong.py"))
    assert not wrong.passed
    assert "scaled.m:2" in str(wrong), wrong


# As much of MATLAB's class as the recorder and SCALED use, for bare Octave.
BARE_TABLE = {
    "table": "function T = table(varargin)\ns = cell2struct(varargin(1:end - 2), varargin{end}, 2);"
    "\nT = class(struct('s', s), 'table');",
    "height": "function n = height(T)\nn = rows(T.s.x);",
    "subsasgn": "function T = subsasgn(T, at, value)\nT.s.(at.subs) = value;",
    "subsref": """function value = subsref(T, at)
        s = T.s; s.Properties = struct('VariableNames', {fieldnames(s)'}, 'RowNames', {{}});
        if strcmp(at(1).type, '{}'), at = substruct('.', at.subs{2}); end
        value = subsref(s, at);""",
}


def test_capture_for_matlab(script, tmp_path):
    script(SCALED, "code/scaled.m")
    driver, folder = script("scaled(T);", "code/demo.m"), tmp_path / "record"
    frame = pl.DataFrame({"x": [0.1, 2.0], "s": ["a", "b"]})
    pyport.capture(driver, folder, inputs={"T": frame}, for_matlab=True)
    for name, code in BARE_TABLE.items():
        script(code, f"record/@table/{name}.m")
    run_as_matlab(folder)
    board = pyport.replay(folder, script(PORT % 3, "right.py"), path=[driver.parent])
    assert board.passed, board
    assert "noise" not in str(board)
