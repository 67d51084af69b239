function info = trk_follow(tracker, sensor, times)
% Feed the tracker what the sensor reads at these times.
started = tic;
for k = 2:numel(times)
    tracker.update(sensor(times(k)), times(k) - times(k - 1));
end
[largest, at] = max(abs(tracker.misses));
info = struct('largestMiss', largest, 'at', at, 'seconds', toc(started));
end
