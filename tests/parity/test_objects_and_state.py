"""Classes, function handles, maps, and global and persistent variables: captured and replayed."""

import pytest

import pyport
from pyport.reference.record_file import load_record
from tests.support import run_as_matlab

CODE = {
    "demo.m": """
a = Account('Ann', 10); a.deposit(2.5); a.deposit(0.1); a.doubled;
try, a.deposit(-1); catch, end
s = Savings('Bob', 7, 0.03); s.deposit(1); s.addInterest(); a.pay(s, 1 / 3); a.pay(a, 1);
a.limit = 99; Account.fee(30);
p = geo.Vec(1, 2); q = p + geo.Vec(0.1, 0.3); r = 3 * q; r = r.scaled(0.7); n = len(-r);
f = fraction(1, 3); g = f + fraction(1, 7); d = decimal(g);
root = newton(@(x) x ^ 2 - 2, @(x) 2 * x, 1);
both(@(x) deal(x / 3, x / 7), 2);
walk(struct('step', @(x) x / 3, 'report', @nothing), 2);
m = tally({'b', 'a', 'b'}); bump(m, 'a');
global TOTAL scale; TOTAL = 0; scale = 0.1;
add(1); add(2); add_twice(3);
for k = 1:40, ticket(); end
square_cached(3); uses_cache(4); square_cached(5); uses_cache(3);
timed(3); spread([1 2 4]); changing([1 2]); is_sine(@sin); is_sine(@cos); solved(@cos);
""",
    "Account.m": """classdef Account < handle
  properties
    owner
    limit = 50;
  end
  properties (SetAccess = protected)
    balance = 0;
    history = [];
  end
  properties (Dependent)
    doubled
  end
  properties (Constant)
    BANK = 7;
  end
  methods
    function self = Account(owner, balance)
      self.owner = owner;
      self.balance = balance;
    end
    function deposit(self, amount)
      if amount < 0
        error('no debts');
      end
      net = amount - self.charge(amount);
      self.balance = self.balance + net;
      self.history(end + 1) = amount;
    end
    function pay(self, other, amount)
      self.balance = self.balance - amount;
      other.receive(amount / 3);
    end
    function receive(self, amount)
      self.balance = self.balance + amount;
    end
    function value = get.doubled(self)
      value = 2 * self.balance;
    end
    function set.limit(self, value)
      self.limit = min(value, 80);
    end
  end
  methods (Access = protected)
    function c = charge(~, amount)
      c = amount / 70;
    end
  end
  methods (Static)
    function f = fee(amount)
      if amount > 20
        f = amount / 30;
        return
      end
      f = 1;
    end
  end
end
""",
    "Savings.m": """classdef Savings < Account
  properties
    interestRate
  end
  methods
    function obj = Savings(owner, balance, rate)
      obj@Account(owner, balance);
      obj.interestRate = rate;
    end
    function deposit(obj, amount)
      deposit@Account(obj, 1.1 * amount);
    end
    function addInterest(obj)
      obj.balance = obj.balance * (1 + obj.interestRate);
    end
  end
end
""",
    "+geo/Vec.m": """classdef Vec
  properties
    x
    y
  end
  methods
    function v = Vec(x, y)
      v.x = x; v.y = y;
    end
    function c = plus(a, b)
      c = geo.Vec(a.x + b.x, a.y + b.y);
    end
    function c = mtimes(k, v)
      c = geo.Vec(k * v.x, k * v.y);
    end
    function c = uminus(v)
      c = geo.Vec(-v.x, -v.y);
    end
    function v = scaled(v, k)
      v.x = v.x * k;
      v.y = v.y * k;
    end
    function n = len(v)
      n = sqrt(v.x ^ 2 + v.y ^ 2);
    end
  end
end
""",
    "@fraction/fraction.m": """function f = fraction(top, bottom)
f = class(struct('top', top, 'bottom', bottom), 'fraction');
""",
    "@fraction/plus.m": """function c = plus(a, b)
c = fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
""",
    "@fraction/decimal.m": "function d = decimal(f)\nd = f.top / f.bottom;\n",
    "newton.m": """function x = newton(f, df, x)
for k = 1:6
  step = f(x) / df(x);
  x = x - step;
end
""",
    "both.m": "function y = both(f, x)\n[a, b] = f(x);\ny = a - b;\n",
    "walk.m": "function x = walk(how, x)\nfor k = 1:3, x = how.step(x); how.report(x); end\n",
    "nothing.m": "function nothing(x)\nend\n",
    "tally.m": """function m = tally(words)
m = containers.Map('KeyType', 'char', 'ValueType', 'double');
for k = 1:numel(words)
  if isKey(m, words{k}), m(words{k}) = m(words{k}) + 1; else, m(words{k}) = 1; end
end
""",
    "bump.m": "function bump(m, key)\nm(key) = m(key) + 0.5;\n",
    "add.m": "function add(x)\nglobal TOTAL scale\nTOTAL = TOTAL + scale * x;\n",
    "add_twice.m": "function y = add_twice(x)\nadd(x); add(x);\ny = x;\n",
    "ticket.m": "function n = ticket()\npersistent last\nif isempty(last), last = 0; end\n"
    "last = last + 1; n = last;\n",
    "square_cached.m": "function y = square_cached(k)\npersistent known\n"
    "if isempty(known), known = (1:9) .^ 2 / 7; end\ny = known(k);\n",
    "uses_cache.m": "function y = uses_cache(k)\ny = square_cached(k) + 1;\n",
    "timed.m": "function r = timed(n)\nt = tic;\nr.value = n / 7;\nr.again = @timed;\n"
    "r.row = [n, toc(t)];\nr.seconds = toc(t);\n",
    "spread.m": "function [low, high, never] = spread(x)\nlow = min(x); high = max(x);\n",
    "changing.m": "function [y, n] = changing(x)\ny = x + nargout; n = 2;\n",
    "is_sine.m": "function y = is_sine(f)\ny = f(1) + isequal(f, @sin);\n",
    "solved.m": "function x = solved(f)\nx = fzero(f, 1);\n",
}
PORT = """
import math
from dataclasses import dataclass

class Account:
    BANK = 7
    def __init__(self, owner, balance):
        self.owner, self._limit, self.balance, self.history = owner, 50, balance, []
        self.log = []
    def deposit(self, amount):
        if amount < 0: raise ValueError
        net = amount - self._charge(amount)
        self.balance += net
        self.history.append(amount)
        self.log.append("in")
    def pay(self, other, amount):
        self.balance -= amount
        other.receive(amount / 3)
    def receive(self, amount): self.balance += amount
    @property
    def doubled(self): return 2 * self.balance
    @property
    def limit(self): return self._limit
    @limit.setter
    def limit(self, value): self._limit = min(value, 80)
    def _charge(self, amount): return amount * (1 / 70)
    @staticmethod
    def fee(amount): return amount / 30 if amount > 20 else 1

class Savings(Account):
    def __init__(self, owner, balance, rate):
        super().__init__(owner, balance)
        self.interest_rate = rate
    def deposit(self, amount): super().deposit(1.1 * amount)
    def add_interest(self): self.balance += self.balance * self.interest_rate

@dataclass
class Vec:
    x: float
    y: float
    def __add__(self, other): return Vec(self.x + other.x, self.y + other.y)
    def __mul__(self, k): return Vec(k * self.x, k * self.y)
    __rmul__ = __mul__
    def __neg__(self): return Vec(-self.x, -self.y)
    def scaled(self, k):
        self.x *= k
        self.y *= k
    def len(self): return math.hypot(self.x, self.y)

class Fraction:
    __slots__ = ("top", "bottom")
    def __init__(self, top, bottom): self.top, self.bottom = top, bottom
    def __add__(self, b):
        return Fraction(self.top * b.bottom + b.top * self.bottom, self.bottom * b.bottom)
    def decimal(self): return self.top / self.bottom

def newton(f, df, x):
    for k in range(6):
        slope = df(x)
        step = f(x) * (1 / slope)
        x = x - step
    return x
def both(f, x):
    a, b = f(x)
    return a - b
def walk(how, x):
    for k in range(3):
        x = how.step(x)
        how["report"](x)
    return x
def nothing(x): pass
def tally(words): return {word: words.count(word) for word in words}
def bump(m, key): m[key] += 0.5
TOTAL, SCALE = None, None
def add(x):
    global TOTAL
    TOTAL += SCALE * x
def add_twice(x):
    add(x); add(x)
    return x
_last = 0
def ticket():
    global _last
    _last += 1
    return _last
def square_cached(k): return k * k / 7
def uses_cache(k): return square_cached(k) + 1
def timed(n): return {"value": n / 7, "again": timed, "row": [n, 0], "seconds": 5}
def spread(x): return min(x), max(x)
def changing(x): return x, 2
def is_sine(f): return f(1) + (f(1) > 0.8)
"""


def write(folder):
    for name, text in (CODE | {"port.py": PORT}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def captured(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("code"))
    pyport.capture(folder / "demo.m", folder / "calls")
    return folder


@pytest.fixture
def replay(captured, tmp_path):
    """Replay the port with some of its text replaced."""

    def replayed(*changes, **options):
        text = PORT
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert text.count(old) == 1
            text = text.replace(old, new)
        (tmp_path / "port.py").write_text(text)
        return pyport.replay(captured / "calls", tmp_path / "port.py", **options)

    return replayed


def not_passed(board):
    return {name: row.status for name, row in board.functions.items() if row.status != "passed"}


def test_the_right_port_passes_in_every_function(replay):
    board = replay()
    assert not_passed(board) == {"nothing": "untested", "solved": "not ported"}, str(board)
    assert board.passed
    assert all(call.has_noise for f in board.record.functions.values() for call in f.calls)


def test_so_it_does_on_calls_that_plain_matlab_code_has_recorded(tmp_path):
    folder = write(tmp_path)
    pyport.capture(folder / "demo.m", folder / "calls", for_matlab=True)
    run_as_matlab(folder / "calls")
    board = pyport.replay(folder / "calls", folder / "port.py")
    left = {"nothing": "untested", "solved": "not ported", "uses_cache": "not judged"}
    assert not_passed(board) == left, str(board)


@pytest.mark.parametrize(
    ("old", "new", "failed", "words"),
    [
        ("self.balance += net", "self.balance += amount", "Account.deposit", "field balance"),
        ("self.history.append(amount)", "pass", "Account.deposit", "field history"),
        ("if amount < 0: raise ValueError", "pass", "Account.deposit", "no debts"),
        ("other.receive(amount / 3)", "self.receive(amount / 3)", "Account.pay", "balance"),
        ("2 * self.balance", "3 * self.balance", "Account.get.doubled", "value"),
        ("min(value, 80)", "value", "Account.set.limit", "field limit"),
        ("(1 / 70)", "(1 / 71)", "Account.charge", "c in"),
        ("amount / 30 if", "amount / 31 if", "Account.fee", "f in"),
        ("rate = rate", "rate = 2 * rate", "Savings.Savings", "interestRate"),
        ("deposit(1.1 * amount)", "deposit(amount)", "Savings.deposit", "balance"),
        ("k * self.y)", "self.y)", "geo.Vec.mtimes", "field y"),
        ("        self.y *= k\n", "", "geo.Vec.scaled", "field y"),
        (
            "return Vec(-self.x, -self.y)",
            "self.x, self.y = -self.x, -self.y; return self",
            "geo.Vec.uminus",
            "v at (field x)",
        ),
        ("self.top / self.bottom", "self.top // self.bottom", "fraction.decimal", "d in"),
        ("x = x - step", "x = x + step", "newton", "asks f(0.5), which MATLAB never did"),
        ("range(6)", "range(5)", None, ""),  # it has converged, and need not ask all
        ('how["report"](x)', "pass", "walk", "MATLAB called report(0.66"),
        ("{word: words", "{word.upper(): words", "tally", "no field 'B'"),
        ("m[key] += 0.5", "m[key] += 1", "bump", "m at (field a)"),
        ("TOTAL += SCALE * x", "TOTAL = SCALE * x", "add", "TOTAL in add, call 2"),
        ("add(x); add(x)", "add(x)", "add_twice", "TOTAL"),
        ("_last += 1", "_last = min(_last + 1, 17)", "ticket", "call 18"),
        ('"value": n / 7', '"value": n / 8', "timed", "field value"),
        ("[n, 0]", "[0, 0]", "timed", "field row"),
        ("min(x), max(x)", "min(x), -999", "spread", "high"),
    ],
)
def test_a_bug_fails_its_own_function(replay, old, new, failed, words):
    board = replay(old, new, no_origin=True)
    assert board.having("failed") == [failed] * bool(failed), str(board)
    assert words in str(board)


@pytest.mark.parametrize(
    ("old", "new", "function", "script_line"),
    [
        ("amount - self._charge", "amount + self._charge", "Account.deposit", "net = amount"),
        ("+= self.balance *", "-= self.balance *", "Savings.addInterest", "obj.balance = "),
        ("self.y *= k", "self.y += k", "geo.Vec.scaled", "v.y = v.y * k"),
        ("rate = rate", "rate = 2 * rate", "Savings.Savings", "obj.interestRate"),
        ("(1 / slope)", "(2 / slope)", "newton", "step = "),
        ("TOTAL += SCALE * x", "TOTAL += x", "add", "TOTAL = "),
        ("_last += 1", "_last += 1 + (_last == 3)", "ticket", "last = last + 1"),
    ],
)
def test_the_line_is_found(replay, old, new, function, script_line):
    board = replay(old, new, only=function)
    origin = board.functions[function].first_difference.origin
    assert origin, str(board)
    assert new in origin.port_source, str(board)
    assert script_line in origin.script_source, str(board)


def test_what_cannot_be_compared_is_named(replay):
    board = replay()
    assert board.functions["timed"].passed_over == ["r.again", "some of r.row", "r.seconds"]
    assert "r.seconds is a clock reading and was passed over" in str(board)
    assert "3 fields passed over" in str(board).splitlines()[-1]
    assert "fzero" in board.functions["solved"].function.reason


def test_more_outputs_are_recorded_only_where_the_others_stay(captured, replay):
    functions = load_record(captured / "calls").functions
    assert list(functions["spread"].calls[0].results) == ["low", "high"]
    assert list(functions["changing"].calls[0].results) == ["y"]
    board = replay("min(x), max(x)", "min(x)")
    assert board.passed
    assert board.functions["spread"].outputs_not_compared == ["high", "never"]


def test_a_record_runs_no_text_of_its_own():
    from pyport.matlab.values import Opaque
    from pyport.mfile.resolve.classes import Classes
    from pyport.reference.plain import sendable

    for text in ("@(x) system('y')", "@() 1; system('y')", "sin; system('y')"):
        sent = sendable(Opaque("function_handle", identity=1, text=text), Classes([]))
        assert "system" not in sent["text"]
    assert sendable(Opaque("system('y')", properties={}), Classes([])).shape == (0, 0)
