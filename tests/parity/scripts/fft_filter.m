% Low-pass filter by zeroing bins.
fs = 256; t = (0:fs - 1) / fs;
signal = sin(2*pi*5*t) + 0.5*sin(2*pi*60*t);
spectrum = fft(signal);
keep = min(0:fs - 1, fs:-1:1) <= 20;
smooth = real(ifft(spectrum .* keep));
worst = max(abs(smooth - sin(2*pi*5*t)));
subplot(2,1,1), plot(t, signal), subplot(2,1,2), h = plot(t, smooth); h.LineWidth = 2;
