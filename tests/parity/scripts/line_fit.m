%% Straight line through yearly measurements
clear all; clc; close all
p = polyfit(year, level, 1);
fitted = polyval(p, year);
residual = level - fitted;
bias = mean(residual)        % zero, but for rounding
spread = std(residual);
figure(1); plot(year, level, 'ko', year, fitted, 'r-'); grid on
legend('measured', 'fit', 'Location', 'northwest'); title('Sea level'); pause
