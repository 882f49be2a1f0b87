-- What the scripts that drive MAME's Atari share. It finds variables by the labels that the build
-- leaves beside the program.
dofile(os.getenv("LUA_FOLDER") .. "/atari.lua")
local machine = {memory = manager.machine.devices[":maincpu"].spaces["program"], labels = {}}
local memory, labels = machine.memory, machine.labels

for line in io.lines((os.getenv("XEX"):gsub("xex$", "labels"))) do
    local address, name = line:match("al (%x+) %.(.+)")
    labels[name] = tonumber(address, 16)
end

local controls = {}
for _, port in pairs(manager.machine.ioport.ports) do
    for name, field in pairs(port.fields) do controls[name] = field end
end
local BUTTONS = {up = "P1 Up", down = "P1 Down", left = "P1 Left", right = "P1 Right",
                 fire = "P1 Button 1", jump = "Space", start = "CONS.0: Start",
                 pause = "CONS.2: Option"}

-- Holds the buttons that a script's word names, such as "up+fire", and no others.
function machine.hold(word)
    for button, name in pairs(BUTTONS) do
        assert(controls[name], name):set_value(word:find(button) and 1 or 0)
    end
end

-- Calls a function with each byte that is written to some addresses. It may return another.
local taps = {}
function machine.watch(first, last, on_write)
    taps[#taps + 1] = memory:install_write_tap(first, last, "watch", function(address, byte)
        return on_write(byte, address)
    end)
end

-- Calls a function after each tick, with the tick's number from 1.
machine.ticks_sampled = 0
local function count(name, on_count)
    local address, total = labels[name], 0
    machine.watch(address, address, function(byte)
        if byte == (total + 1) % 256 and machine.is_running then
            total = total + 1
            on_count(total)
        end
    end)
end
function machine.each_tick(on_tick)
    count("bp8_ticks_run", on_tick)
end

-- Waits for the next frame. Fails if the program has run no tick for five seconds.
local idle_frames = 0
function machine.next_frame()
    coroutine.yield()
    idle_frames = idle_frames + 1
    assert(idle_frames < 250, "the game has stopped")
end

-- The bitmap, line after line as the display list has them.
function machine.screen(columns, lines)
    local at, address, bytes = labels.display_list, 0, {}
    while #bytes < columns * lines do
        local instruction = memory:read_u8(at)
        if instruction & 0x4F == 0x4F then
            address, at = memory:read_u16(at + 1), at + 2
        end
        for _ = 1, instruction & 0x0F == 0x0F and columns or 0 do
            bytes[#bytes + 1], address = string.char(memory:read_u8(address)), address + 1
        end
        at = at + 1
    end
    return table.concat(bytes)
end

function machine.save(path, bytes)
    local file = assert(io.open(path, "wb"))
    file:write(bytes)
    file:close()
end

-- The buttons of each tick of an input script.
function machine.read_script(path)
    local inputs = {}
    for line in io.lines(path) do
        local ticks, word = line:match("^(%d+) (%S+)")
        for _ = 1, tonumber(ticks) or 0 do inputs[#inputs + 1] = word end
    end
    return inputs
end

-- Plays a frame, with the buttons that `inputs` has for the next tick that comes due.
function machine.play_frame(inputs)
    machine.hold(inputs[machine.ticks_sampled + 1] or "-")
    machine.next_frame()
end

-- MAME's ANTIC takes about 1,000 cycles of a PAL frame. A real one takes 10,352 for 192 narrow
-- lines: 2,808 to refresh memory, 6,144 for the bitmap, 200 for its list and 1,200 for players. This
-- has the frame interrupt waste the difference, but for the 41 on each line that it waits out anyway.
function machine.charge_for_display(lines_waited)
    local WASTER, JSR = 0x0160, 0x20
    local laps = (10352 - 1000 - 41 * lines_waited) // (5 * 20 + 6)
    -- ldx #laps / outer: ldy #20 / inner: dey, bne inner / dex, bne outer / jmp keep_time
    local code = string.pack("<BBBBBBbBBbBI2", 0xA2, laps, 0xA0, 20, 0x88, 0xD0, -3, 0xCA, 0xD0, -8,
                             0x4C, labels.keep_time)
    for i = 1, #code do memory:write_u8(WASTER + i - 1, code:byte(i)) end
    local at = labels.interrupt
    while memory:read_u8(at) ~= JSR or memory:read_u16(at + 1) ~= labels.keep_time do at = at + 1 end
    memory:write_u16(at + 1, WASTER)
end

-- Starts the program with seed 1, and then runs `main`, which calls next_frame for each frame.
function machine.run(main)
    local seed = labels.frame + 10
    machine.watch(seed, seed + 3, function(_, address) return address == seed and 1 or 0 end)
    count("bp8_ticks_sampled", function(total) machine.ticks_sampled = total end)
    machine.each_tick(function() idle_frames = 0 end)
    after_loading = function()
        machine.is_running = true
        local ok, problem = pcall(main)
        if not ok then print("FAILED: " .. problem) end
        io.stdout:flush()
        os.exit(ok and 0 or 1) -- MAME 0.251 often crashes while it shuts down
    end
end

return machine
