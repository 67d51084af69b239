function [centres, labels, inertia] = k_means(points, k)
%K_MEANS Lloyd's algorithm from k random points.
order = randperm(size(points, 1));
centres = points(order(1:k), :);
for pass = 1:15
    [nearest, labels] = min(distances(points, centres), [], 2);
    for c = 1:k
        centres(c, :) = mean(points(labels == c, :), 1);
    end
end
inertia = sum(nearest);

function d = distances(a, b)
d = sum((permute(a, [1 3 2]) - permute(b, [3 1 2])).^2, 3);
