function pyport_discard(value)
% Take a value and give none, which an anonymous function cannot do by itself.
end
