% `group` holds labels, and `order` row numbers: neither may be treated as a measurement.
shuffled = value(order);
for g = 1:3
    centre(g) = mean(value(group == g));
end
covariance = cov([value, shuffled]);
