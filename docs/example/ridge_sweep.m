clear all; close all; clc
X = x .^ (0:12);
rows = randperm(numel(x));
train = rows(1:70); test = rows(71:end);
lambdas = logspace(-8, 1, 10);
for j = 1:numel(lambdas)
    w = ridge_fit(X(train, :), t(train), lambdas(j));
    losses(j) = mean((X(test, :) * w - t(test)) .^ 2) / 2;
end
[least, best] = min(losses);
semilogx(lambdas, losses, 'o-'); title('Ridge sweep'); xlabel('lambda');

function w = ridge_fit(X, t, lambda)
    w = (X' * X + lambda * eye(size(X, 2))) \ (X' * t);
end
