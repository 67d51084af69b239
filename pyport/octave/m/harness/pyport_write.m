function pyport_write(file, value, depth = 0)
% Write any value in the format that wire.py describes.
  if isa(value, 'double') && isreal(value) && ~issparse(value)  % the usual case first
    fprintf(file, 'double %s\n', sprintf('%d ', size(value)));
    fwrite(file, value, 'double');
    return;
  elseif depth > 105  % MAX_NESTING of values.py, and the levels of a reply
    fprintf(file, 'nested\n');
    return;
  elseif isstruct(value)
    fprintf(file, 'struct %s\n', sprintf('%d ', size(value)));
    write_texts(file, __fieldnames__(value));
    parts = struct2cell(value);
    for position = 1:numel(parts)
      pyport_write(file, parts{position}, depth + 1);
    end
    return;
  elseif iscellstr(value) ...
         && all(cellfun('size', value, 1)(:) == 1 & cellfun('ndims', value)(:) == 2) ...
         && ~any([value{:}] == 0)
    write_texts(file, value);
    return;
  elseif isa(value, 'string')
    value = pyport_chars(value);
  end
  kind = class(value);
  if iscell(value) && is_plain(value)
    fprintf(file, 'numbers %s\n', sprintf('%d ', size(value)));
    fwrite(file, [value{:}], 'double');
    return;
  elseif builtin('isa', value, 'pyport_table')
    fprintf(file, 'table %d %d\n', size(value));
    t = pyport_parts(value);
    is_string = cellfun('isclass', t.columns, 'string');  % a column stays one, also with one row
    t.columns(is_string) = cellfun(@cellstr, t.columns(is_string), 'UniformOutput', false);
    pyport_write(file, {t.names, t.columns, t.row_names}, depth);
    return;
  elseif isobject(value) && isa(value, 'containers.Map') && depth < 20  % it may hold itself
    fprintf(file, 'map\n');
    pyport_write(file, struct('keys', {keys(value)}, 'values', {values(value)}), depth + 1);
    return;
  elseif isobject(value) ...
         || ~(isnumeric(value) || islogical(value) || ischar(value) || iscell(value))
    fprintf(file, 'opaque %s\n', kind);
    return;
  elseif issparse(value) && prod(size(value)) > 2.5e8  % it would be sent full
    fprintf(file, 'opaque sparse_matrix_of_over_250_million_places\n');
    return;
  end
  fprintf(file, '%s%s %s\n', kind, merge(iscomplex(value), '+i', ''), sprintf('%d ', size(value)));
  if iscell(value)
    for position = 1:numel(value)
      pyport_write(file, value{position}, depth + 1);
    end
  elseif ischar(value) || islogical(value)
    fwrite(file, uint8(full(value)), 'uint8');
  elseif iscomplex(value)
    fwrite(file, full(real(value)), kind);
    fwrite(file, full(imag(value)), kind);
  else
    fwrite(file, full(value), kind);
  end
end

function write_texts(file, texts)
  text = texts(:)';
  text(2, :) = {"\0"};
  text = [text{1:2 * numel(texts)}];
  fprintf(file, 'texts %s\n%d\n', sprintf('%d ', size(texts)), numel(text));
  fwrite(file, text);
end

function plain = is_plain(cells)
  plain = all(cellfun('isclass', cells, 'double')(:) & cellfun('isreal', cells)(:) ...
              & cellfun('prodofsize', cells)(:) == 1) && ~issparse([cells{:}]);
end
