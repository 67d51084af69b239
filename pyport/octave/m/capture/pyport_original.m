function varargout = pyport_original(look, varargin)
% Call a function that looks at handles, as func2str does, on those that are watched. Plain MATLAB.
  for at = find(cellfun('isclass', varargin, 'function_handle'))
    [~, varargin{at}] = pyport_listener('identify', varargin{at});
  end
  [varargout{1:nargout}] = look(varargin{:});
end
