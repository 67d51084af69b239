% Draw the data set.
%
% pyport's own script for the first figure of Jaime Dantas's article; not his code.
%
% Reads   input, output    column vectors of one length

figure;
plot(input, output, 'o');
title('Data set');
xlabel('x');
ylabel('t');
