-- Counts the faces that arrows/ changes in a PAL frame. A face that stays the same does not count.
local machine = dofile(os.getenv("ROOT") .. "/tests/ports/atari/machine.lua")
local FRAMES, ARROWS = 500, 25

machine.run(function()
    local changes, frames = 0, machine.labels.face_frames
    machine.charge_for_display(0)
    for _ = 1, 100 do machine.next_frame() end
    machine.watch(frames + 1, frames + ARROWS, function() changes = changes + 1 end)
    for _ = 1, FRAMES do machine.next_frame() end
    print(("atari_still_arrows %.1f"):format(changes / FRAMES))
end)
