classdef Tracker < handle
    % An alpha-beta filter for one coordinate.
    properties
        position
        velocity = 0
        misses = []
    end
    properties (SetAccess = private)
        gainAlpha
        gainBeta
    end
    methods
        function obj = Tracker(start, alpha)
            obj.position = start;
            obj.gainAlpha = alpha;
            obj.gainBeta = Tracker.bestBeta(alpha);
        end

        function miss = update(obj, measured, dt)
            predicted = obj.position + obj.velocity * dt;
            miss = measured - predicted;
            obj.position = predicted + obj.gainAlpha * miss;
            obj.velocity = obj.velocity + obj.gainBeta * miss / dt;
            obj.misses(end + 1) = miss;
        end
    end
    methods (Static)
        function beta = bestBeta(alpha)
            beta = alpha ^ 2 / (2 - alpha);
        end
    end
end
