function Z = series_impedance(parts, omega)
Z = parts(1) + 1i * omega * parts(2) + 1 ./ (1i * omega * parts(3));
end
