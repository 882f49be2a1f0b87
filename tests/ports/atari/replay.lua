-- Plays input.txt by joystick, and holds each tick to its line of states.txt: the state, a bar, and
-- the arrows' places. Saves the screen as TICK.vram at each still moment.
local game = dofile(os.getenv("ROOT") .. "/tests/ports/atari/dothunt.lua")
local machine = game.machine

-- The sight lines march at a pace of their own. They are halted at HALTING_AGE, so that the picture
-- is still by STILL_AGE. The desktop's start a lap at that age, and take DASH_TICKS for each step.
local HALTING_AGE, STILL_AGE, DASH_TICKS = 70, 110, 2
local RESTING, MARCHING = 1, 2
-- An arrow is where the desktop's was when its turn, or that of the first on its path, began.
local MOST_LAG = 100
local FIRST_PICTURE_TICKS, MOST_CLOCK_LAG = 30, 1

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
    local is_cleared = game.screen() == "found" and game.live_dot() == 0
    if (is_cleared or game.screen() == "failed") and game.screen_age() == STILL_AGE then
        local steps = is_cleared and machine.memory:read_u8(machine.labels.march) or 0
        machine.save(tick + DASH_TICKS * steps .. ".vram", machine.screen(32, 192))
    end
    if game.screen() == "play" and game.field_age() > FIRST_PICTURE_TICKS then
        local lag = game.clock_shown() - game.clock_due()
        problem = problem or (lag < 0 or lag > MOST_CLOCK_LAG) and
            ("at tick %d the clock's bar is %d pixels too long"):format(tick, lag)
    end
end)

local marches = 0
machine.watch(machine.labels.march, machine.labels.march, function() marches = marches + 1 end)
machine.watch(machine.labels._sight_lines, machine.labels._sight_lines, function(mode)
    return mode == MARCHING and game.screen_age() >= HALTING_AGE and RESTING or mode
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
    print(("ticks %d frames %d arrows %d marches %d"):format(machine.ticks_sampled, frames, checked,
                                                            marches))
end)
