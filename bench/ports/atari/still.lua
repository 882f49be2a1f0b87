-- Counts the faces that arrows/ changes in a PAL frame. A face that stays the same does not count.
local machine = dofile(os.getenv("ROOT") .. "/tests/ports/atari/machine.lua")
local FRAMES, ARROWS = 500, 25
local CALLS = 129 -- the list has this many kinds, and then the low bytes of as many images

machine.run(function()
    local changes, images = 0, machine.labels.calls + CALLS
    machine.charge_for_display(0)
    for _ = 1, 100 do machine.next_frame() end
    machine.watch(images + 1, images + ARROWS, function() changes = changes + 1 end)
    for _ = 1, FRAMES do machine.next_frame() end
    print(("atari_still_arrows %.1f"):format(changes / FRAMES))
end)
