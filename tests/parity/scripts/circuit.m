% Impedance of a series RLC circuit; the parts are listed beside this file.
parts = load('circuit_parts.txt');
omega = logspace(2, 5, 40);
Z = series_impedance(parts, omega);
[~, resonance] = min(abs(Z));
save('circuit_parts.txt', 'omega', '-ascii');
loglog(omega, abs(Z)); ax = gca; ax.XAxis.FontSize = 12; saveas(gcf, 'impedance.png');
