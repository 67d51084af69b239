% Follow a point that swings.
tracker = Tracker(0.1, 0.6);
info = trk_follow(tracker, @(t) 3 * sin(t), 0:0.25:2);
