function report = pyport_scout(make_call, scouting, number)
% Make one call with the probes of instrument/probes.py, and tell what it met, but not its results.
% A row of numbers: whether it ended well, its steps, the bytes of its results, how many blocks it
% reached, those blocks, and the probes' rows.
  global pyport_passes_left;
  lines = scouting.lines_variable;
  pyport_globals({lines}, struct(lines, 0));
  printf('\npyport scouts %d\n', number);  % so that a call that hangs is known
  fflush(stdout);
  pyport_passes_left = scouting.most_steps;
  pyport_probe();
  lastwarn('');
  outcome = make_call();
  is_sound = isstruct(outcome) && isempty(lastwarn()) && pyport_passes_left >= 0;
  blocks = find(pyport_globals({lines}).(lines));
  probes = pyport_probe()';
  report = [is_sound, scouting.most_steps - pyport_passes_left, sizeof(outcome), numel(blocks), ...
            blocks, probes(:)'];
end
