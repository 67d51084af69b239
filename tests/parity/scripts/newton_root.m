f = @(x) x^3 - c;  slope = @(x) 3*x^2;
x = c; trail = [];
while abs(f(x)) > 1e-9
    x = x - f(x) / slope(x);
    trail(end + 1) = x; %#ok<SAGROW>
end
iterations = numel(trail);
switch iterations > 5
    case true, verdict = 'slow';
    otherwise, verdict = 'quick';
end
