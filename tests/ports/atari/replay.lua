-- Plays input.txt by joystick, and holds each tick to its line of states.txt: the state, a bar, and
-- the arrows' places. Saves the screen as TICK.vram at each still moment.
local game = dofile(os.getenv("ROOT") .. "/tests/ports/atari/dothunt.lua")
local machine = game.machine

-- The dashes of the sight lines march on the desktop, and at this age are where the Atari's stay.
local STILL_AGE = 110
-- An arrow is where the desktop's was when its turn, or that of the first on its path, began.
local MOST_LAG = 100

local states, arrows = {}, {}
for line in io.lines("states.txt") do
    states[#states + 1], arrows[#arrows + 1] = line:match("(.*) |(.*)")
end

local tick, checked, problem = 0, 0, nil
machine.each_tick(function(number)
    tick = number
    if states[tick] and game.state() ~= states[tick] then
        problem = problem or ("tick %d is '%s', not '%s'"):format(tick, game.state(), states[tick])
    end
    local is_still = game.screen() == "failed" or game.screen() == "found" and game.live_dot() == 0
    if is_still and game.screen_age() == STILL_AGE then
        machine.save(tick .. ".vram", machine.screen(32, 192))
    end
end)

game.each_arrow(function(place)
    for earlier = tick, math.max(tick - MOST_LAG, 1), -1 do
        if not arrows[earlier] or arrows[earlier]:find(" " .. place .. " ", 1, true) then
            checked = checked + 1
            return
        end
    end
    problem = problem or tick > 0 and ("at tick %d an arrow strayed to %s"):format(tick, place)
end)

machine.run(function()
    local inputs, frames = machine.read_script("input.txt"), 0
    while tick < #states do
        machine.play_frame(inputs)
        frames = frames + (machine.ticks_sampled > 0 and 1 or 0)
        assert(not problem, problem)
    end
    print(("ticks %d frames %d arrows %d"):format(machine.ticks_sampled, frames, checked))
end)
