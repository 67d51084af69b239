% Choose the order of a polynomial by its training loss alone (empirical risk
% minimisation), which overfits.
%
% pyport's own statement of the method in Jaime Dantas's article; not his code.
% It keeps his file name, variable names and arithmetic.
%
% Reads   input, output    column vectors of one length
%         max_order        optional: highest order (30)
% Leaves  polynomials_wi{order} (lowest power first), E, minimum_ERM, orderW

if ~exist('max_order', 'var'), max_order = 30; end
N = numel(input);

polynomials_wi = cell(1, max_order);
E = zeros(1, max_order);
X = ones(N, 1);
for order = 1:max_order
    X = [X, input .^ order];
    w = (X' * X)^-1 * X' * output;
    polynomials_wi{order} = w;
    E(order) = 1 / (2 * N) * norm(X * w - output)^2;
end

[minimum_ERM, orderW] = min(E);
