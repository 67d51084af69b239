clear
dt = 0.01;
steps = 500;
state = zeros(2, steps + 1);
state(:, 1) = [angle; 0];
for k = 1:steps
    state(:, k + 1) = rk4(@swing, state(:, k), dt);
end
energy = state(2, end)^2 / 2 - cos(state(1, end));

function rate = swing(y)
    rate = [y(2); -sin(y(1))];
end

function y = rk4(f, y, h)
    a = f(y); b = f(y + h/2*a); c = f(y + h/2*b); d = f(y + h*c);
    y = y + h/6*(a + 2*b + 2*c + d);
end
