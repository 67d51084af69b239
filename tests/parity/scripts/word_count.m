words = strsplit(lower(text));
[vocabulary, ~, which] = unique(words);
counts = accumarray(which(:), 1);
for i = numel(vocabulary):-1:1
    entries(i).word = vocabulary{i};
    entries(i).count = counts(i);
end
[~, top] = max(counts);
summary = struct('top', vocabulary{top}, 'line', sprintf('%d wörter', numel(words)));
