function classes = pyport_classes(given)
% The names of the user's classes, whose objects are recorded with their properties. Plain MATLAB.
  mlock;
  persistent names;
  if nargin
    names = given;
  end
  classes = names;
end
