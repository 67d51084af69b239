function [value, is_alive] = pyport_watched(value)
% The value with each function handle in it watched; see pyport_listener.m. Plain MATLAB.
% It is alive if it holds a handle or an object, of which a later look would not tell all.
  is_alive = false;
  switch builtin('class', value)
    case 'function_handle'
      value = pyport_listener('watch', value);
      is_alive = true;
    case 'cell'
      is_plain = cellfun('isclass', value, 'double') | cellfun('isclass', value, 'char');
      for at = reshape(find(~is_plain), 1, [])
        [value{at}, is_part_alive] = pyport_watched(value{at});
        is_alive = is_alive || is_part_alive;
      end
    case 'struct'
      [fields, is_alive] = pyport_watched(struct2cell(value));
      if is_alive
        value = reshape(cell2struct(fields, fieldnames(value), 1), size(value));
      end
    otherwise
      is_alive = any(strcmp(builtin('class', value), ...
                            [pyport_classes(), {'containers.Map', 'pyport_map'}]));
  end
end
