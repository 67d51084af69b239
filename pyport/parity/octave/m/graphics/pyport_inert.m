function result = pyport_inert(~, ~)
% Do nothing, and return handles to an object that is on no figure and takes any property.
  result = repmat({pyport_handles(2)}, 1, 4);
end
