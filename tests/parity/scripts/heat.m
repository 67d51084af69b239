%{
Explicit diffusion on a plate. This comment holds the word
function
%}
history = zeros([size(plate), 4]);
for frame = 1:4
    plate = plate + 0.2 * conv2(plate, [0 1 0; 1 -4 1; 0 1 0], 'same');
    history(:, :, frame) = plate;
end
hot = plate > 0.5;
pixels = uint8(255 * plate);
imagesc(plate); colorbar; axis equal tight
