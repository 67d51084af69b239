% Choose the order of a polynomial by k-fold cross-validation.
%
% pyport's own statement of the method in Jaime Dantas's article; not his code.
% It keeps his file name, variable names, random draws and arithmetic.
%
% Reads   input, output    column vectors of one length
%         k, max_order     optional: number of folds (10), highest order (30)
% Leaves  split_indexes{fold}{position}, E{order}{fold}, E_mean, minimum_ERM, W

if ~exist('k', 'var'), k = 10; end
if ~exist('max_order', 'var'), max_order = 30; end
n = numel(input);
if k < 2 || k > n
    error('cannot split %d rows into %d folds', n, k);
end

% Fill the folds one after the other with rows drawn at random.
split_indexes = cell(1, k);
picked = false(n, 1);
for fold = 1:k
    fold_size = floor(n / k) + (fold <= mod(n, k));
    members = cell(1, fold_size);
    for position = 1:fold_size
        row = randi(n);
        while picked(row)
            randi(n);  % the article draws one more number here and drops it
            row = randi(n);
        end
        picked(row) = true;
        members{position} = row;
    end
    split_indexes{fold} = members;
end

% Each fold is tested on a fit to the others, taken in fold order.
test_rows = cell(1, k);
train_rows = cell(1, k);
for fold = 1:k
    others = [split_indexes{[1:fold - 1, fold + 1:k]}];
    test_rows{fold} = [split_indexes{fold}{:}];
    train_rows{fold} = [others{:}];
end

E = cell(1, max_order);
E_mean = zeros(1, max_order);
design = ones(n, 1);
for order = 1:max_order
    design = [design, input .^ order];
    total = 0;
    for fold = 1:k
        X = design(train_rows{fold}, :);
        t = output(train_rows{fold});
        w = (X' * X)^-1 * X' * t;
        residual = design(test_rows{fold}, :) * w - output(test_rows{fold});
        N = numel(residual);
        E{order}{fold} = 1 / (2 * N) * norm(residual)^2;
        total = total + E{order}{fold};
    end
    E_mean(order) = total / k;
end

[minimum_ERM, W] = min(E_mean);
