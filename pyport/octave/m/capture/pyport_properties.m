function [stored, mark] = pyport_properties(object)
% What an object of the user's stores, as a struct, without running its get methods. Plain MATLAB.
% `mark` is the name of the property that instrument/objects.py has given a handle class.
  global pyport_is_raw;
  [last, identifier] = lastwarn();  % a warning that is off sets it too
  before = [warning('off', 'MATLAB:structOnObject'), warning('off', 'Octave:classdef-to-struct')];
  pyport_is_raw = true;
  stored = builtin('struct', object);
  pyport_is_raw = false;
  warning(before);
  lastwarn(last, identifier);
  names = fieldnames(stored);
  if isempty(names)
    stored = struct();  % Octave's has no element
  end
  is_mark = strncmp(names, 'pyport_mark_', 12);
  mark = char(names(find(is_mark, 1)));
  stored = rmfield(stored, names(is_mark | ismember(names, derived(builtin('class', object)))));
end

function names = derived(kind)
% The properties that are no part of an object's state. A class without classdef has none.
  names = {};
  try
    about = meta.class.fromName(kind);
    listed = about.PropertyList;
  catch
    return;
  end
  if ~iscell(listed)
    listed = num2cell(listed);
  end
  for at = 1:numel(listed)
    if listed{at}.Dependent || listed{at}.Constant
      names{end + 1} = listed{at}.Name;
    end
  end
end
