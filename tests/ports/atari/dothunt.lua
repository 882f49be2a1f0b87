-- Dot Hunt's state in the Atari's memory. The offsets are those of `struct hunt` under cc65.
local machine = dofile(os.getenv("ROOT") .. "/tests/ports/atari/machine.lua")
local memory, hunt = machine.memory, machine.labels._bp8_state
local field = hunt + 56
local SCREENS = {[0] = "title", "play", "found", "failed", "won"}
local game = {machine = machine}

local function byte(address) return memory:read_u8(address) end
local function place(address) return byte(address) .. "," .. byte(address + 1) end

function game.screen() return SCREENS[byte(hunt + 1)] end
function game.level() return memory:read_u16(hunt + 32) + 1 end
function game.screen_age() return memory:read_u16(hunt + 38) end
function game.field_age() return memory:read_u16(field + 6) end
function game.arrow_count() return byte(field + 9) end
function game.live_dot() return byte(field + 10) end

-- The length of the clock's bar, as view/play.c works it out and as the screen has it.
function game.clock_due() return ((byte(hunt + 7) - 1) * 51 + byte(hunt + 8)) * 240 // (45 * 51) end
function game.clock_shown()
    local line, length = machine.labels.bp8_screen + 175 * 32, 0
    for column = 0, 31 do
        local pixels = byte(line + column)
        while pixels > 0 do length, pixels = length + 1, pixels & pixels - 1 end
    end
    return length
end

-- All that decides the game, as atari.sh has jq write the desktop's.
function game.state()
    return table.concat({game.screen(), game.level(), byte(hunt + 6), byte(hunt + 7),
                         memory:read_u32(hunt + 42), memory:read_u32(hunt + 52), place(field + 4),
                         string.char(65 + game.live_dot()),
                         place(field + 55 + 5 * game.live_dot())}, " ")
end

-- Calls a function with the place of each arrow that has had its turn.
function game.each_arrow(on_arrow)
    local labels = machine.labels
    machine.watch(labels.whose_turn, labels.whose_turn, function(following)
        local arrow = byte(labels.whose_turn)
        local is_drawn = byte(labels.field_drawn) == byte(labels.fields_started)
        -- The 6502 writes the old value before it writes one more.
        if machine.is_running and is_drawn and arrow > 0 and following ~= arrow then
            on_arrow(byte(labels.face_xs + arrow) .. "," .. byte(labels.face_ys + arrow))
        end
    end)
end

return game
