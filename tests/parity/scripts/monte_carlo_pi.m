rng(2024);
n = 20000;
points = rand(n, 2);
hits = sum(sum(points.^2, 2) <= 1);
estimate = 4 * hits / n;
fprintf('pi is about %.4f\n', estimate);
