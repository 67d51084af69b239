function values = pyport_globals(names, values)
% The global variables of these names as a struct; with `values`, set them. Plain MATLAB.
  if nargin < 2
    values = struct();
  end
  for at = 1:numel(names)
    if nargin > 1
      set_global(names{at}, values.(names{at}));
    elseif isempty(who('global', names{at}))  % to declare it would make it
      values.(names{at}) = [];
    else
      values.(names{at}) = get_global(names{at});
    end
  end
end

function pyport_value = get_global(pyport_name)
  eval(['global ' pyport_name '; pyport_value = ' pyport_name ';']);
end

function set_global(pyport_name, pyport_value)
  eval(['global ' pyport_name '; ' pyport_name ' = pyport_value;']);
end
