function captured = pyport_capture(request, run_driver)
% Run the driver and record its calls; or make recorded calls again.
  if isfield(request, 'again')
    captured = pyport_again(request);
    return;
  end
  max_recursion_depth(2 * max_recursion_depth());  % each call passes through a wrapper
  pyport_keep('start', request.plan);
  before = ostrsplit(path(), pathsep());
  run_driver();
  captured = pyport_keep('finish');
  added = ostrsplit(path(), pathsep());
  root = pyport_state().request.root;
  added = added(strncmp(added, root, numel(root)) & ~ismember(added, before));
  captured.folders = strrep(strrep(added, [root '/.far'], ''), root, '');
end
