"""Small scripts with wrong ports. The lines to blame end in ``<-``, the port's with the pass.

The labels are model-labelled.
"""

# name: the variable to blame, the script, the body of the port
CASES = {
    "a plain assignment": (
        "b",
        """a = (1:5) / 7;
        b = sin(a) + 2; % <-
        c = b * 3;""",
        """a = np.arange(1, 6) / 7
        b = np.sin(a) - 2  # <- 1
        c = b * 3
        return {"c": c}""",
    ),
    "a late pass": (
        "term",
        """s = 0;
        for k = 1:900
          term = min(k, 700) / 3; % <-
          s = s + term;
        end""",
        """s = 0
        for k in range(900):
            term = min(k + 1, 699) / 3  # <- 700
            s += term
        return {"s": s}""",
    ),
    "a late pass of two lines that feed each other": (
        "v",
        """y = 0; v = 1;
        for k = 1:30000
          v = v - y / 9999; % <-
          y = y + v / 9999;
        end""",
        """y, v = 0, 1
        for k in range(30000):
            v -= y / 9999 + (k == 22222)  # <- 22223
            y += v / 9999
        return {"y": y}""",
    ),
    "one element of many": (
        "y",
        """y = zeros(1, 5000);
        for k = 1:5000
          y(k) = sqrt(k); % <-
        end
        z = sum(y);""",
        """y = np.empty(5000)
        for k in range(5000):
            y[k] = np.sqrt(k + 1 + (k == 3332))  # <- 3333
        return {"z": y.sum()}""",
    ),
    "rounding that cancels": (
        "y",
        """x = (1:40) / 10;
        r = (x + 1e6) - 1e6 - x;
        y = r + cos(x); % <-""",
        """x = np.arange(1, 41) * 0.1
        r = (x - x) + 1e6 - 1e6
        y = r + np.sin(x)  # <- 1
        return {"y": y}""",
    ),
    "positions and counters": (
        "y",
        """x = [3 9 4 1] / 7;
        [top, at] = max(x);
        lo = at - 1;
        n = 1;
        while n < 3, n = n + 1; end
        y = top + x(lo) * x(n); % <-""",
        """x = np.array([3, 9, 4, 1]) / 7
        top, at = x.max(), x.argmax()
        lo = at - 1
        n = 0
        while n < 2:
            n += 1
        y = top - x[lo] * x[n]  # <- 1
        return {"y": y}""",
    ),
    "a count that is one short": (
        "n",
        """x = [3 9 4 1] / 7;
        n = numel(x); % <-
        m = sum(x) / n;""",
        """x = np.array([3, 9, 4, 1]) / 7
        n = len(x) - 1  # <- 1
        m = x.sum() / n
        return {"m": m}""",
    ),
    "other forms": (
        "y",
        """A = reshape(1:6, 2, 3) / 7;
        v = A(:);
        y = sum(A(:)) + sum(v) * 2; % <-""",
        """A = np.arange(1, 7).reshape(3, 2) / 7
        v = A.T
        y = A.sum() + v.sum() * 3  # <- 1
        return {"y": y}""",
    ),
    "harmless differences": (
        "y",
        """a = 0.3; b = [1 2] / 3;
        unused = a * 2;
        t = a + 1;
        t = a + 2;
        tmp = a * 5;
        y = t + tmp * sum(b); % <-""",
        """a, b = 0.3, np.array([1, 2]) / 3
        unused = a * 3
        t = a - 1
        t = a + 2
        tmp = b.sum()
        y = t - a * 5 * tmp  # <- 1
        return {"y": y}""",
    ),
    "filled in another order": (
        "y",
        """A = zeros(3, 4);
        for j = 1:4
          for i = 1:3
            w = i / 7 + j;
            A(i, j) = w ^ 2;
          end
        end
        y = A * 2; % <-""",
        """A = np.full((3, 4), np.nan)
        for i in range(3):
            for j in range(4):
                w = (i + 1) / 7 + j + 1
                A[i, j] = w**2
        y = A * 3  # <- 1
        return {"y": y}""",
    ),
    "wrong while filled in another order": (
        "A",
        """A = zeros(3, 4);
        for j = 1:4
          for i = 1:3
            A(i, j) = i / 7 + min(j, 3); % <-
          end
        end""",
        """A = np.zeros((3, 4))
        for i in range(3):
            for j in range(4):
                A[i, j] = (i + 1) / 7 + j + 1  # <- 10
        return {"A": A}""",
    ),
    "a list that is appended to": (
        "out",
        """out = [];
        for k = 1:6
          out = [out, max(k, 3) / 7 * (k < 5)]; % <-
        end
        y = sum(out);""",
        """out = []
        for k in range(1, 7):
            out.append(max(k, 3) / 7)  # <- 5
        return {"y": sum(out)}""",
    ),
    "vectorised, and wrong within": (
        "d",
        """x = (1:8) / 7;
        for k = 1:8
          d = min(x(k), 0.5); % <-
          y(k) = d ^ 2;
        end""",
        """x = np.arange(1, 9) / 7
        d = np.minimum(x, 0.6)  # <- 4
        y = d**2
        return {"y": y}""",
    ),
    "vectorised, and wrong after": (
        "z",
        """x = (1:8) / 7; s = 0; y = zeros(1, 8);
        for k = 1:8
          d = x(k) - 2;
          y(k) = d ^ 2;
          s = s + y(k);
        end
        z = y / s; % <-""",
        """x = np.arange(1, 9) / 7
        d = x - 2
        y = d**2
        s = y.sum()
        z = y * s  # <- 1
        return {"z": z}""",
    ),
    "a loop's body in a helper": (
        "d",
        """s = 0;
        for k = 1:250
          d = sin(k) / 2; % <-
          s = s + d;
        end""",
        """def half(k):
            d = np.sin(k) / 3  # <- 1
            return d
        return {"s": sum(half(k) for k in range(1, 251))}""",
    ),
    "a function that changes its argument": (
        "x",
        """x = scaled((1:4) / 7);
        y = sum(x);
        function x = scaled(x)
          x(2:3) = x(2:3) * 2; % <-
        end""",
        """def scaled(x):
            x[1:3] *= 3  # <- 1
        x = np.arange(1, 5) / 7
        scaled(x)
        return {"y": x.sum()}""",
    ),
    "a wrong default": (
        "gain",
        """y = lift(0.3);
        function y = lift(x, gain)
          if nargin < 2, gain = 2.5; end % <-
          y = x * gain;
        end""",
        """def lift(x, gain=3.5):  # <- 1
            return x * gain
        return {"y": lift(0.3)}""",
    ),
    "a piece in the wrong place": (
        "y",
        """y = zeros(1, 5);
        for k = 1:4
          y(k) = k / 7; % <-
        end
        z = y * 2;""",
        """y = np.zeros(5)
        for k in range(1, 5):
            y[k] = k / 7  # <- 1
        return {"z": y * 2}""",
    ),
    "a mask, cells and structs": (
        "x",
        """x = sin(1:6); c = {}; s = struct('a', {});
        for k = 1:3, c{end + 1} = x(1:k); s(k).a = k / 3; end
        x(x < 0) = 0;
        x(x > 0.9) = 1; % <-
        y = sum(x) + sum(c{3}) + s(2).a;""",
        """x = np.sin(np.arange(1, 7))
        c, s = [x[:k].copy() for k in (1, 2, 3)], [{"a": k / 3} for k in (1, 2, 3)]
        x[x < 0] = 0
        x[x > 0.8] = 1  # <- 1
        return {"y": x.sum() + c[2].sum() + s[1]["a"]}""",
    ),
    "a vectorised sum": (
        "s",
        """x = (1:8) / 7; s = 0;
        for k = 1:8
          s = s + x(k) ^ 2; % <-
        end
        z = sqrt(s);""",
        """x = np.arange(1, 9) / 7
        s = x.sum() ** 2  # <- 8
        return {"z": np.sqrt(s)}""",
    ),
    "a value that comes late": (
        "xi",
        """x = (1:5) / 7; s = 0;
        for k = 1:5
          xi = x(k); % <-
          s = s + k * xi;
        end""",
        """x, s = np.arange(1, 6) / 7, 0
        for k in range(5):
            xi = x[k - 1]  # <- 1
            s += (k + 1) * xi
        return {"s": s}""",
    ),
    "a missing step": (
        "x",
        """x = (1:5) / 7;
        x = x / norm(x); % <-
        y = x * 2;""",
        """x = np.arange(1, 6) / 7  # <- 1
        y = x * 2
        return {"y": y}""",
    ),
    "a wrong condition": (
        "s",
        """x = [5 1 3 4 3] / 7; s = 0;
        for k = 1:5
          if x(k) >= 3 / 7 % <-
            s = s + x(k);
          end
        end""",
        """x, s = np.array([5, 1, 3, 4, 3]) / 7, 0
        for k in range(5):
            if x[k] > 3 / 7:  # <- 2
                s += x[k]
        return {"s": s}""",
    ),
    "a wrong limit": (
        "tol",
        """tol = 1e-9; % <-
        x = 1; step = 1;
        while abs(step) > tol
          step = (cos(x) - x) / 2;
          x = x + step;
        end""",
        """tol = 1e-4  # <- 1
        x = step = 1
        while abs(step) > tol:
            step = (np.cos(x) - x) / 2
            x += step
        return {"x": x}""",
    ),
    "a step short": (
        "u",
        """u = sin(1:6);
        for k = 1:300 % <-
          u(2:5) = u(2:5) + 0.01 * diff(u, 2);
        end""",
        """u = np.sin(np.arange(1, 7))
        for k in range(299):  # <- 300
            u[1:5] += 0.01 * np.diff(u, 2)
        return {"u": u}""",
    ),
    "a return, in a function of another spelling": (
        "spread",
        """x = (1:5) / 7;
        [m, s] = rowStats(x);
        y = m + s;
        function [centre, spread] = rowStats(v)
          centre = mean(v);
          spread = std(v); % <-
        end""",
        """def row_stats(v):
            return v.mean(), v.std()  # <- 1
        m, s = row_stats(np.arange(1, 6) / 7)
        return {"y": m + s}""",
    ),
    "a wrong argument": (
        "a",
        """p = 0.3; q = 0.4;
        y = ratio(p, p);
        y = y + ratio(p, q); % <-
        function r = ratio(a, b)
          r = a / b;
        end""",
        """def ratio(a, b):
            return a / b
        p, q = 0.3, 0.4
        y = ratio(p, p)
        y += ratio(q, p)  # <- 1
        return {"y": y}""",
    ),
    "fields, after a clear": (
        "o.gain",
        """clear all
        o.rate = 0.1;
        for k = 1:2, t = k; clear t; end
        o.gain = 2.5; % <-
        o.label = 'a';
        y = o.rate * o.gain;""",
        """o = {
            "rate": 0.1,
            "gain": 3.5,  # <- 1
            "label": "b",
        }
        return {"y": o["rate"] * o["gain"]}""",
    ),
    "an eigenvector's sign": (
        "B",
        """A = [2 1; 1 3];
        [V, D] = eig(A);
        B = V * sqrt(D) * V'; % <-""",
        """A = np.array([[2, 1], [1, 3]])
        D, V = np.linalg.eigvalsh(A), -np.linalg.eigh(A)[1]
        B = V @ np.diag(D) @ V.T  # <- 1
        return {"B": B}""",
    ),
    "a solver's own steps": (
        "z",
        """[t, y] = ode45(@slope, [0 0.5 1], 1);
        last = y(end);
        z = last * 2; % <-
        function d = slope(t, y)
          d = -y + t;
        end""",
        """from scipy.integrate import solve_ivp
        def slope(t, y):
            d = -y + t
            return d
        last = solve_ivp(slope, [0, 1], [1], rtol=1e-9).y[0, -1]
        z = last * 3  # <- 1
        return {"z": z}""",
    ),
    "recursion": (
        "f",
        """y = tower(4);
        function f = tower(n)
          if n == 0, f = 0.5; return, end
          w = n / 7;
          f = w + tower(n - 1) * min(n, 2); % <-
        end""",
        """def tower(n):
            if n == 0:
                return 0.5
            w = n / 7
            return w + tower(n - 1) * n  # <- 3
        return {"y": tower(4)}""",
    ),
    "an output that counts from 0": (
        "at",
        """x = [3 9 4] / 7;
        [top, at] = max(x); % <-""",
        """x = np.array([3, 9, 4]) / 7
        at = x.argmax()  # <- 1
        return {"at": at}""",
    ),
    "another order that is followed by agreement": (
        "top",
        """x = (1:6)' / 7; y = exp(x);
        A = [ones(6, 1) x];
        fit = A * (A \\ y);
        top = max(diag(A * A')) * fit(6); % <-""",
        """x = np.arange(1, 7) / 7
        y = np.exp(x)
        A = np.vander(x, 2)
        fit = A @ np.linalg.lstsq(A, y)[0]
        top = (A @ A.T).min() * fit[5]  # <- 1
        return {"top": top}""",
    ),
    "another order that only a sum agrees with": (
        "U",
        """u = sin(1:6);
        U = reshape(u, 2, 3); % <-
        total = sum(U(:));
        y = U(1, :) / total;""",
        """u = np.sin(np.arange(1, 7))
        U = u.reshape(2, 3)  # <- 1
        total = U.sum()
        y = U[0] / total
        return {"y": y}""",
    ),
    "half of a spectrum": (
        "peak",
        """x = sin(1:16);
        X = fft(x);
        y = real(ifft(X .^ 2));
        peak = max(abs(X)) / 16; % <-""",
        """x = np.sin(np.arange(1, 17))
        X = np.fft.rfft(x)
        y = np.fft.irfft(X**2)
        peak = abs(X).max() / 8  # <- 1
        return {"y": y, "peak": peak}""",
    ),
    "a range without its end": (
        "t",
        """t = 0:0.25:2; % <-
        dt = t(2) - t(1);
        y = sum(exp(t)) * dt;""",
        """t = np.arange(0, 2, 0.25)  # <- 1
        dt = t[1] - t[0]
        y = np.exp(t).sum() * dt
        return {"y": y}""",
    ),
    "a transposed factor": (
        "R",
        """R = chol([2 1; 1 3]); % <-
        y = R * [1; 2];""",
        """R = np.linalg.cholesky([[2, 1], [1, 3]])  # <- 1
        y = R @ [1, 2]
        return {"y": y}""",
    ),
    "a list that starts with its first value": (
        "x",
        """x = zeros(1, 6); x(1) = 0.3;
        for k = 1:5
          x(k + 1) = cos(x(k)); % <-
        end""",
        """x = [0.3]
        for k in range(5):
            x.append(np.sin(x[-1]))  # <- 1
        return {"x": x}""",
    ),
    "a wrong fill that stays": (
        "x",
        """x = ones(1, 6); % <-
        for k = 2:5
          x(k) = k / 7;
        end
        y = sum(x);""",
        """x = np.zeros(6)  # <- 1
        for k in range(1, 5):
            x[k] = (k + 1) / 7
        y = x.sum()
        return {"y": y}""",
    ),
    "an array of integers": (
        "x",
        """x = zeros(1, 4);
        for k = 1:4
          x(k) = k * 1.3; % <-
        end""",
        """x = np.full(4, 0)  # <- 1
        for k in range(4):
            x[k] = (k + 1) * 1.3
        return {"x": x}""",
    ),
    "renamed variables": (
        "v",
        """x = sin(1:5);
        mu = mean(x);
        v = sum((x - mu) .^ 2) / 4; % <-
        z = (x - mu) / sqrt(v);""",
        """x = np.sin(np.arange(1, 6))
        centre = x.mean()
        variance = np.sum((x - centre) ** 2) / 5  # <- 1
        z = (x - centre) / np.sqrt(variance)
        return {"z": z}""",
    ),
    "a slice of a wrong value": (
        "row",
        """row = exp([1 2 3] / 7); % <-
        y = sum(row);""",
        """table = np.exp(np.arange(6).reshape(2, 3) / 9)  # <- 1
        row = table[0]
        return {"y": row.sum()}""",
    ),
    "a temporary that only the port has": (
        "y",
        """x = (1:5) / 7;
        y = 3 * exp(-x / 4) + sqrt(x); % <-""",
        """x = np.arange(1, 6) / 7
        decay = np.exp(-x * 4)  # <- 1
        y = 3 * decay + np.sqrt(x)
        return {"y": y}""",
    ),
    "the reader of a right temporary": (
        "y",
        """x = (1:5) / 7;
        y = 3 * exp(-x / 4) + sqrt(x); % <-""",
        """x = np.arange(1, 6) / 7
        decay = np.exp(-x / 4)
        y = 3 * decay - np.sqrt(x)  # <- 1
        return {"y": y}""",
    ),
    "a constant that only the port names": (
        "e",
        """v = (1:5) / 7;
        e = 0.5 * 2.75 * v .^ 2; % <-""",
        """v = np.arange(1, 6) / 7
        mass = 2.57  # <- 1
        e = 0.5 * mass * v**2
        return {"e": e}""",
    ),
    "a lambda": (
        "y",
        """x = (1:5) / 7;
        bell = @(t) exp(-t .^ 2 / 2); % <-
        y = bell(x) * 3;""",
        """x = np.arange(1, 6) / 7
        bell = lambda t: np.exp(-(t**2) / 4)  # <- 1
        y = bell(x) * 3
        return {"y": y}""",
    ),
    "a function that only the port has": (
        "y",
        """x = (1:5) / 7;
        y = 2 + sum(log(x) / 3); % <-""",
        """def term(t):
            return np.log10(t) / 3  # <- 1
        x = np.arange(1, 6) / 7
        y = 2 + sum(map(term, x))
        return {"y": y}""",
    ),
    "a loop that starts late": (
        "s",
        """x = (1:5) / 7; s = 0;
        for k = 1:numel(x) % <-
          s = s + sqrt(x(k));
        end""",
        """x, s = np.arange(1, 6) / 7, 0
        for k in range(1, len(x)):  # <- 1
            s += np.sqrt(x[k])
        return {"s": s}""",
    ),
    "an inner loop that is one short": (
        "c",
        """c = 0;
        for b = [5 9 2]
          c = c + b;
          for k = 1:4 % <-
            if c >= 8, c = mod(c * 2, 16) + 1; else, c = c * 2; end
          end
        end""",
        """c = 0
        for b in [5, 9, 2]:
            c = c + b
            for k in range(1, 4):  # <- 4
                if c >= 8:
                    c = c * 2 % 16 + 1
                else:
                    c = c * 2
        return {"c": c}""",
    ),
    "whole numbers without their end": (
        "r",
        """r = 2:2:8; % <-
        T = sqrt(r); best = r(1) * T(1);""",
        """r = np.arange(2, 8, 2)  # <- 1
        T = np.sqrt(r)
        best = r[0] * T[0]
        return {"T": T, "best": best}""",
    ),
    "a view of an array that changes": (
        "gain",
        """C = [1 2; 3 4] / 7;
        last = C(:, 2); % <-
        C(2, 2) = 9;
        gain = C(:, 2) - last;""",
        """C = np.array([[1, 2], [3, 4]]) / 7
        last = C[:, 1]  # <- 1
        C[1, 1] = 9
        gain = C[:, 1] - last
        return {"gain": gain}""",
    ),
    "a name for another thing, beside the fault": (
        "V",
        """x = [1 2 4];
        part = x * 2; n = sum(part); shares = part / n;
        V = sqrt(n); % <-""",
        """x = np.array([1, 2, 4])
        part = x / 7
        shares = part * 1.0
        V = np.log(2 * x.sum())  # <- 1
        return {"shares": shares, "V": V}""",
    ),
    "a conditional expression that turns one pass late": (
        "C",
        """C = [1 2] / 7;
        for k = 1:9
          rhs = C;
          if k <= 5
            rhs(1) = 1.1;
          else
            rhs(1) = 0.8; % <-
          end
          C = rhs * [3 1; 1 2] / 7;
        end""",
        """C = np.array([1, 2]) / 7
        for k in range(9):
            rhs = C.copy()
            rhs[0] = 1.1 if k <= 5 else 0.8  # <- 6
            C = rhs @ [[3, 1], [1, 2]] / 7
        return {"C": C}""",
    ),
    "a piece of an array that the port holds transposed": (
        "u",
        """u = [ones(1, 8) / 3; (1:8) > 5]; % <-
        y = sum(u(:));""",
        """u = np.tile([1 / 3, 0], (8, 1))
        u[6:, 1] = 1  # <- 1
        return {"y": u.sum()}""",
    ),
    "a loop at the start of a function": (
        "y",
        """z = sum(roots_to(4));
        function y = roots_to(columns)
          for k = 1:columns % <-
            y(k) = sqrt(k);
          end
        end""",
        """def roots_to(columns):
            y = []
            for k in range(2, columns + 1):  # <- 1
                y.append(np.sqrt(k))
            return y
        return {"z": sum(roots_to(4))}""",
    ),
    "the body of a loop that is rightly shorter": (
        "s",
        """x = (0:5) / 7; s = 0;
        for k = 1:6
          s = s + sqrt(x(k)); % <-
        end""",
        """x, s = np.arange(6) / 7, 0
        for k in range(1, 6):
            s += np.exp(x[k])  # <- 1
        return {"s": s}""",
    ),
    "a branch that runs on other passes": (
        "h",
        """h = 0.3;
        for k = 1:12
          h = h + 0.7;
          if mod(k, 4) == 0 % <-
            h = h / 3.7;
          end
        end""",
        """h = 0.3
        for k in range(12):
            h = h + 0.7
            if k % 4 == 0:  # <- 1
                h = h / 3.7
        return {"h": h}""",
    ),
    "the other branch": (
        "y",
        """x = 0.4;
        if x < 0.5 % <-
          y = sin(x);
        else
          y = exp(x) / 3;
        end""",
        """x = 0.4
        if x > 0.5:  # <- 1
            y = np.sin(x)
        else:
            y = np.exp(x) / 3
        return {"y": y}""",
    ),
    "a limit that only the port names": (
        "x",
        """x = 1;
        while x > 0.01 % <-
          x = x / 3;
        end""",
        """x = 1
        least = 0.1  # <- 4
        while x > least:
            x = x / 3
        return {"x": x}""",
    ),
    "a number that comes from a position": (
        "bin",
        """x = [3 9 4] / 7;
        [top, at] = max(x);
        bin = at + 10; % <-
        y = top / bin;""",
        """x = np.array([3, 9, 4]) / 7
        top, at = x.max(), x.argmax()
        bin = at + 10  # <- 1
        y = top / bin
        return {"y": y}""",
    ),
    "an array with two names": (
        "change",
        """u = (1:5) / 7;
        old = u; % <-
        u(2) = 4;
        change = sum(u - old);""",
        """u = np.arange(1, 6) / 7
        old = u  # <- 1
        u[1] = 4
        change = np.sum(u - old)
        return {"change": change}""",
    ),
    "a second name that does no harm": (
        "y",
        """u = (1:5) / 7;
        old = u;
        u = u + 2;
        y = sum(u - old); % <-""",
        """u = np.arange(1, 6) / 7
        old = u
        u = u + 2
        y = np.sum(u + old)  # <- 1
        return {"y": y}""",
    ),
    "a view where the script has a copy": (
        "y",
        """D = [1 2; 3 4] / 7;
        row = D(2, :); % <-
        row(1) = 9;
        y = sum(D(:)) + sum(row);""",
        """D = np.array([[1, 2], [3, 4]]) / 7
        row = D[1]  # <- 1
        row[0] = 9
        y = D.sum() + row.sum()
        return {"y": y}""",
    ),
    "integers that are written all at once": (
        "T",
        """T = 600 * ones(1, 3);
        for k = 1:3
            T(k) = T(k) / 7; % <-
        end""",
        """T = np.full(3, 600)  # <- 1
        T[:] = T / 7
        return {"T": T}""",
    ),
    "a conjugate": (
        "S",
        """v = [1 2i] / 7; c = [3 1] / 7;
        S = c * v.'; % <-
        P = real(S); Q = imag(S);""",
        """v, c = np.array([1, 2j]) / 7, np.array([3, 1]) / 7
        S = np.vdot(v, c)  # <- 1
        P, Q = S.real, S.imag
        return {"P": P, "Q": Q}""",
    ),
    "a temporary that leaves something out": (
        "y",
        """x = [1 2 4] / 7;
        y = mean(x) / sqrt(var(x)); % <-""",
        """x = np.array([1, 2, 4]) / 7
        spread = x.var()  # <- 1
        y = x.mean() / spread**0.5
        return {"y": y}""",
    ),
    "a renamed table with an entry missing": (
        "y",
        """K = [0.5 0.9 0.9 0.2]; x = [1 2 4] / 7; % <-
        y = sum(K) * x;""",
        """fittings = [0.5, 0.9, 0.2]  # <- 1
        x = np.array([1, 2, 4]) / 7
        y = sum(fittings) * x
        return {"y": y}""",
    ),
    "a function of the port's own in a sum that is grouped otherwise": (
        "v",
        """v = [1 2 4] / 7; w = [3 1 2] / 7;
        turned = @(x) circshift(x, 1);
        v = v + turned(v) + w - w .* v; % <-""",
        """v, w = np.array([1, 2, 4]) / 7, np.array([3, 1, 2]) / 7
        def turned(x):
            return np.flip(x)  # <- 1
        v += turned(v) + w - w * v
        return {"v": v}""",
    ),
    "a fault after angles that the port keeps in radians": (
        "y",
        """a = [10 25 40]; x = [1 2 4] / 7;
        y = cumsum(x .* sind(a)); % <-""",
        """a = np.radians([10, 25, 40])
        x = np.array([1, 2, 4]) / 7
        y = np.cumprod(x * np.sin(a))  # <- 1
        return {"y": y}""",
    ),
    "positions that a loop runs over": (
        "y",
        """order = [3 1 2]; x = [1 2 4] / 7; y = 0;
        for k = 1:3
            y = 2 * y + x(order(k)); % <-
        end""",
        """order, x, y = np.array([2, 0, 1]), np.array([1, 2, 4]) / 7, 0
        for at in order:
            y = 3 * y + x[at]  # <- 2
        return {"y": y}""",
    ),
    "a fault after a grid that the port broadcasts": (
        "z",
        """[x, y] = meshgrid(1:4, 1:3);
        z = sin(x) + y / 7; % <-""",
        """y, x = np.ogrid[1:4, 1:5]
        z = np.sin(x) - y / 7  # <- 1
        return {"z": z}""",
    ),
    "a fault after a range whose stop is not the script's": (
        "y",
        """y = cumsum(sqrt(3:2:11)); % <-""",
        """odd = np.arange(3, 13, 2)
        y = np.cumprod(np.sqrt(odd))  # <- 1
        return {"y": y}""",
    ),
    "a temporary behind two differences": (
        "top",
        """x = [1 2 4] / 7;
        top = max(x .* x + x); low = min(x .* x + x); % <-""",
        """x = np.array([1, 2, 4]) / 7
        both = x * x  # <- 1
        top = np.sort(both)[-1]
        low = np.sort(both)[0]
        return {"top": top, "low": low}""",
    ),
    "a table in a loop's head": (
        "y",
        """x = [1 2 4] / 7;
        y = x;
        for w = [0.5 0.25] % <-
            y = y + w * x;
        end""",
        """x = np.array([1, 2, 4]) / 7
        y = x
        for weight in [0.5, 0.52]:  # <- 2
            y = y + weight * x
        return {"y": y}""",
    ),
    "a wrong piece before a right one": (
        "y",
        """x = [1 2 4] / 7; edge = 5 / 7;
        y = cumsum([x / 3, edge]); % <-""",
        """x = np.array([1, 2, 4]) / 7
        parts = []
        for k in range(3):
            parts.append(x[k] / 8)  # <- 1
        for k in range(1):
            parts.append(5 / 7)
        y = np.cumsum(parts)
        return {"y": y}""",
    ),
    "a fault behind a difference that is excused": (
        "y",
        """x = [1 2 4] / 7; w = [3 1 2] / 7;
        t = x * 2;
        y = t + cumsum(w / 3); % <-""",
        """x, w = np.array([1, 2, 4]) / 7, np.array([3, 1, 2]) / 7
        shares = w / 5  # <- 1
        t = np.cumsum(shares)
        y = x * 2 + t
        return {"y": y}""",
    ),
    "a function that is called hundreds of times for one value": (
        "y",
        """x = (1:400) / 7;
        y = sum(exp(-x / 4)); % <-""",
        """x = np.arange(1, 401) / 7
        def term(at):
            decay = np.exp(-at / 5)  # <- 1
            return decay
        y = sum(map(term, x))
        return {"y": y}""",
    ),
}
