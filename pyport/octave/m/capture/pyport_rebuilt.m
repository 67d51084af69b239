function value = pyport_rebuilt(value, answers)
% The values that reference/plain.py has sent, with their objects, maps, strings and handles.
% answers{n} has the results that handle n is to give, one cell for each question.
  pyport_state('answers', answers);
  pyport_state('answered', zeros(size(answers)));
  value = rebuilt(value, {});
end

function [value, objects] = rebuilt(value, objects)
% `objects` has the handle objects so far, by their numbers.
  if iscell(value)
    for at = find(cellfun('isclass', value, 'cell') | cellfun('isclass', value, 'struct'))(:)'
      [value{at}, objects] = rebuilt(value{at}, objects);
    end
  elseif isfield(value, 'pyport_string')
    value = string(value.pyport_string);
  elseif isfield(value, 'pyport_chars')
    value = char(value.pyport_chars);
  elseif isfield(value, 'pyport_handle')
    value = answering(value.pyport_handle, value.text);
  elseif isfield(value, 'pyport_map')
    [parts, objects] = rebuilt(value.pyport_map, objects);
    value = pyport_map('KeyType', parts.KeyType, 'ValueType', parts.ValueType);
    for at = 1:numel(parts.keys)
      value(parts.keys{at}) = parts.values{at};
    end
  elseif isfield(value, 'pyport_object')
    [value, objects] = rebuilt_object(value, objects);
  else
    [fields, objects] = rebuilt(struct2cell(value), objects);
    value = reshape(cell2struct(fields, __fieldnames__(value), 1), size(value));
  end
end

function [object, objects] = rebuilt_object(about, objects)
  number = about.identity;
  if about.is_classdef && number && number <= numel(objects) && isobject(objects{number})
    object = objects{number};
  elseif about.is_classdef
    object = raw(true, @() eval([about.pyport_object '()']));
    objects(number(number > 0)) = {object};
  end
  [stored, objects] = rebuilt(about.contents, objects);
  if ~about.is_classdef
    is_parent = cellfun(@(name) isa(stored.(name), name) && isobject(stored.(name)), ...
                        __fieldnames__(stored));
    parts = [{rmfield(stored, __fieldnames__(stored)(is_parent))}; struct2cell(stored)(is_parent)];
    object = raw(parts, @() feval(about.pyport_object));
    return;
  end
  for [value, name] = stored
    object = raw(true, @() builtin('subsasgn', object, substruct('.', name), value));
  end
end

function result = raw(state, action)
% Meanwhile, constructors and set methods do nothing of their own. See instrument/objects.py.
  global pyport_is_raw;
  pyport_is_raw = state;
  unwind_protect
    result = action();
  unwind_protect_cleanup
    pyport_is_raw = false;
  end_unwind_protect
end

function handle = answering(number, text)
% The text is never run. It is there for code that looks at the handle.
  try
    original = str2func(text);
  catch
    original = @() [];
  end
  handle = pyport_listener('answer', number, original, @(varargin) next_answer(number));
end

function varargout = next_answer(number)
  state = pyport_state();
  state.answered(number) += 1;
  pyport_state('answered', state.answered);
  if state.answered(number) > numel(state.answers{number})
    error('it asks a function handle more than it did');
  end
  varargout = state.answers{number}{state.answered(number)};
end
