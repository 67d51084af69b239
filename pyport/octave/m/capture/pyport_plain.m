function value = pyport_plain(value)
% A value as numbers, lines of text, cells and single structs, which cross to Python and back
% unchanged. All else becomes a struct that says what it was. Plain MATLAB.
  if iscell(value) && all(cellfun('isclass', value(:), 'double')) ...
     && ~any(cellfun(@issparse, value(:)))
    return;
  end
  [value, marked] = plain(value, {}, 0);
  for at = 1:size(marked, 1)
    set_mark(marked{at, :}, []);
  end
end

function [value, marked] = plain(value, marked, depth)
% `marked` has a row for each handle object met so far: it, and the property that holds its number.
  MOST_NESTED_OBJECTS = 12;
  kind = builtin('class', value);
  if any(strcmp(kind, pyport_classes()))
    if depth < MOST_NESTED_OBJECTS && isequal(builtin('size', value), [1 1])
      [value, marked] = plain_object(value, kind, marked, depth + 1);
    else
      value = struct('pyport_opaque', kind);
    end
  elseif iscell(value)
    is_plain = cellfun('isclass', value, 'double');
    is_plain(is_plain) = ~cellfun(@issparse, value(is_plain));
    for at = reshape(find(~is_plain), 1, [])
      [value{at}, marked] = plain(value{at}, marked, depth);
    end
  elseif isa(value, 'string')
    value = struct('pyport_string', {cellstr(value)});
  elseif isa(value, 'table')
    names = value.Properties.VariableNames;
    variables = cell(size(names));
    for at = 1:numel(names)
      variables{at} = pyport_plain(value.(names{at}));
    end
    value = struct('pyport_table', {{names, variables, value.Properties.RowNames}});
  elseif isa(value, 'containers.Map')
    parts = struct('keys', {keys(value)}, 'values', {values(value)}, ...
                   'KeyType', value.KeyType, 'ValueType', value.ValueType);
    [parts, marked] = plain(parts, marked, depth + 1);
    value = struct('pyport_opaque', 'containers.Map', 'contents', parts);
  elseif isa(value, 'function_handle')
    [number, original] = pyport_listener('identify', value);
    value = struct('pyport_opaque', kind, 'identity', number, 'text', func2str(original));
  elseif isobject(value)
    value = struct('pyport_opaque', class(value));
  elseif isstruct(value) && (~isscalar(value) || isempty(fieldnames(value)))
    [fields, marked] = plain(struct2cell(value(:)), marked, depth);
    value = struct('pyport_structs', {{fields, fieldnames(value), size(value)}});
  elseif isstruct(value)
    [fields, marked] = plain(struct2cell(value), marked, depth);
    value = cell2struct(fields, fieldnames(value), 1);
  elseif issparse(value)
    [rows, columns, numbers] = find(value);
    value = struct('pyport_sparse', {{rows, columns, numbers, size(value, 1), size(value, 2)}});
  elseif ischar(value) && (~isrow(value) || isempty(value))
    value = struct('pyport_chars', double(value));
  elseif ~(isnumeric(value) || islogical(value) || ischar(value))
    value = struct('pyport_opaque', class(value));
  end
end

function [value, marked] = plain_object(object, kind, marked, depth)
% Octave cannot tell whether two handle objects are one. So each bears a number while this runs,
% in a property that instrument/objects.py has added. One that was met before is only that number.
  [stored, mark] = pyport_properties(object);
  value = struct('pyport_opaque', kind, 'identity', 0);
  if ~isempty(mark)
    value.identity = builtin('subsref', object, substruct('.', mark));
    if ~isempty(value.identity)
      return;
    end
    marked(end + 1, :) = {object, mark};
    value.identity = size(marked, 1);
    set_mark(object, mark, value.identity);
  end
  [value.contents, marked] = plain(stored, marked, depth);
end

function set_mark(object, mark, number)
  [~] = builtin('subsasgn', object, substruct('.', mark), number);
end
