function varargout = pyport_listener(action, varargin)
% Note what code asks of function handles, and what they answer. Plain MATLAB.
%   'watch', H          a handle that does what H does, and is heard. H may be watched already
%   'answer', ID, H, F  the same, where F answers in the place of H
%   'identify', H       its number, which is 0 if it is not watched; and the handle that it was
%   'listen'            a mark for 'heard'
%   'heard', MARK       the questions since the mark, and whether that is all of them
% A question is a cell: the handle's number, its arguments, and its results.
  mlock;
  persistent watched listeners depth questions depths bytes;
  MOST_QUESTIONS = 20000;
  MOST_BYTES = 32e6;
  switch action
    case 'ask'
      [number, callee, given] = varargin{:};
      depth = depth + 1;  % what one handle asks of another is no question of the caller's
      try
        [varargout{1:nargout}] = callee(given{:});
      catch failure
        depth = depth - 1;
        bytes = Inf;  % it has no answer, so the calls that are listening are not whole
        rethrow(failure);
      end
      depth = depth - 1;
      if listeners && bytes <= MOST_BYTES
        question = {number, given, varargout(1:min(end, max(nargout, 1)))};
        about = whos('question');
        bytes = bytes + max(about.bytes, MOST_BYTES / MOST_QUESTIONS);
        questions{end + 1} = question;
        depths(end + 1) = depth;
      end
    case 'start'
      [watched, listeners, depth, questions, depths, bytes] = deal(0, 0, 0, {}, [], 0);
    case 'watch'
      varargout = varargin;
      if isa(varargin{1}, 'function_handle') && ~identify(varargin{1})
        watched = watched + 1;
        varargout = {wrapped(watched, varargin{1}, varargin{1})};
      end
    case 'answer'
      watched = max(watched, varargin{1});
      varargout = {wrapped(varargin{:})};
    case 'identify'
      [varargout{1:2}] = identify(varargin{1});
    case 'listen'
      if ~listeners
        [questions, depths, bytes] = deal({}, [], 0);
      end
      listeners = listeners + 1;
      varargout = {numel(questions)};
    case 'heard'
      varargout = {{}, true};
      if ~isempty(varargin{1})
        listeners = listeners - 1;
        since = varargin{1} + 1:numel(questions);
        varargout = {questions(since(depths(since) == depth)), bytes <= MOST_BYTES};
      end
  end
end

function handle = wrapped(number, original, callee)
  pyport_watch = {number, callee, original};
  handle = @(varargin) pyport_listener('ask', pyport_watch{1:2}, varargin);
end

function [number, original] = identify(handle)
  number = 0;
  original = handle;
  about = functions(handle);
  if isfield(about, 'workspace') && iscell(about.workspace) && ~isempty(about.workspace) ...
     && isfield(about.workspace{1}, 'pyport_watch')
    [number, ~, original] = about.workspace{1}.pyport_watch{:};
  end
end
