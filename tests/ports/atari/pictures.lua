-- Plays input.txt. After each $PACE ticks it saves the bitmap, $COLUMNS wide, as TICK.vram. At the
-- end it saves a picture, and prints how many pictures the program drew, and the border's colour.
local machine = dofile(os.getenv("ROOT") .. "/tests/ports/atari/machine.lua")
local pace, columns = tonumber(os.getenv("PACE")), tonumber(os.getenv("COLUMNS"))

local tick, pictures = 0, 0
machine.each_tick(function(number)
    tick = number
    if tick % pace == 0 then machine.save(tick .. ".vram", machine.screen(columns, 192)) end
end)
local drawn = machine.labels.tick_drawn
machine.watch(drawn, drawn, function() pictures = pictures + 1 end)

machine.run(function()
    local inputs = machine.read_script("input.txt")
    if os.getenv("CHARGE") then machine.charge_for_display(0) end
    while tick < #inputs do machine.play_frame(inputs) end
    manager.machine.video:snapshot()
    local border = manager.machine.screens[":screen"]:pixel(160, 16)
    print(("pictures %d red %d green %d"):format(pictures, border >> 16 & 255, border >> 8 & 255))
end)
