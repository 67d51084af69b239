steps = randn(100, 3);
paths = cumsum(steps);
[peak, when] = max(paths);
h = zeros(1, 3); hold on
for j = 1:3
    h(j) = plot(paths(:, j));
end
set(h, 'LineWidth', 1.5); legend(h, {'a', 'b', 'c'});
