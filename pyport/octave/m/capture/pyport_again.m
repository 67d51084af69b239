function outcomes = pyport_again(request)
% Make recorded calls again, each on its own arguments, state and random stream.
% request.again has a struct for each function: where it is, and what its calls were given.
  pyport_prepare('');
  pyport_classes(request.classes);
  pyport_listener('start');
  if ~isempty(request.folders)
    addpath(cellfun(@in_copy, request.folders, 'UniformOutput', false){:});
  end
  outcomes = {};
  for wanted = request.again
    wanted = wanted{1};
    if request.notes_reads
      pyport_ask('next function');
    end
    if ~isempty(wanted.private)  % no other way leads to it from here
      before = addpath(in_copy(wanted.private));
    end
    for at = 1:numel(wanted.given)
      pyport_twister(double(wanted.twisters(:, wanted.streams(at))));
      pyport_state('seed', wanted.seeds(at));
      pyport_state('library_stream', []);
      pyport_state('global_stream', []);
      if isfield(wanted, 'scouting')
        make_call = @() outcome_of(wanted, at);
        outcomes{end + 1} = pyport_scout(make_call, wanted.scouting, numel(outcomes));
      else
        outcomes{end + 1} = outcome_of(wanted, at);
      end
    end
    if ~isempty(wanted.private)
      path(before);
    end
  end
end

function outcome = outcome_of(wanted, at)
% What came out, with the fields that pyport_keep.m has; or the error as text.
  try
    callee = callee_of(wanted);
    [given, state] = deal(wanted.given{at}, wanted.states{at});
    if isempty(state)
      results = {};
      [results{1:wanted.asked(at)}] = callee(given{:});
      outcome = struct('results', {pyport_plain(results)});
    else
      outcome = outcome_with_state(callee, given, wanted.asked(at), state);
    end
    outcome.stream_end = [pyport_state().seed, builtin('rand')];
  catch problem
    pyport_presumed();
    outcome = ['error: ' problem.message];
  end
  refusal = pyport_state().refusal;
  if ~isempty(refusal) && ~strncmp(refusal.identifier, 'pyport:presumed:', 16)
    pyport_state('refusal', []);
    outcome = ['error: ' refusal.message];
  end
end

function outcome = outcome_with_state(callee, given, asked, state)
  pyport_listener('start');
  rebuilt = pyport_rebuilt({given, state.globals}, state.answers);
  [given, globals] = rebuilt{:};
  names = __fieldnames__(globals);
  pyport_globals(names, globals);
  listening = pyport_listener('listen');
  results = {};
  [results{1:asked}] = callee(given{:});
  questions = pyport_listener('heard', listening);
  for at = 1:numel(questions)
    questions{at}{3} = {};  % the answers are known
  end
  outcome = struct('results', {pyport_plain(results)}, 'questions', {pyport_plain(questions)}, ...
                   'globals_after', pyport_plain(pyport_globals(names)));
  if state.has_objects
    outcome.given_after = pyport_plain(given);
  end
end

function callee = callee_of(wanted)
  if ~isempty(wanted.handle)
    callee = eval(wanted.handle);
    return;
  end
  callee = str2func(name_in_octave(wanted));
  if ~isempty(wanted.local)
    pyport_local_handles();
    try
      callee();
    end  % it has left its outputs unset
    callee = pyport_state().local_handles.(wanted.local);
  end
end

function name = name_in_octave(wanted)
% A script's function may have been renamed; see local_functions.py.
  is_renamed = any(strcmp(wanted.renamed, pyport_state().request.local_functions)) ...
               || ~isempty(file_in_loadpath([wanted.renamed '.m']));
  name = merge(is_renamed, wanted.renamed, wanted.main);
end

function folder = in_copy(folder)
  if isfolder([pyport_state().request.root folder])
    folder = [pyport_state().request.root folder];
  end
end
