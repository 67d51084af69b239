n = length(sample);
means = zeros(200, 1);
for b = 1:200
    means(b) = mean(sample(randi(n, n, 1)));
end
standard_error = std(means);
hist(means, 20); xlabel('mean');
