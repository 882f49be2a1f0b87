# A thin front for CMake. `make help` lists the targets. Each first installs the packages it lacks.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
ON ?=
GAME ?= $(or $(firstword $(games_on_$(ON))),convoy)
PORTS ?= atari zx dos windows
FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?=

# The targets share one build folder, so they take turns. CMake runs the JOBS.
.NOTPARALLEL:
export CMAKE_BUILD_PARALLEL_LEVEL = $(JOBS)
MAKEFLAGS += --no-print-directory

need = scripts/packages
configure = cmake -S . -B "$(BUILD)" --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build "$(BUILD)"
# Not every shell expands the ~ in PREFIX=~/.local.
prefix = $(if $(filter ~/%,$(firstword $(PREFIX))),$(subst ~/,$(HOME)/,$(PREFIX)),$(PREFIX))
install = cmake --install "$(BUILD)" --prefix "$(prefix)" && { $(hand_back); }
# After `sudo make install`, the checkout's owner must still be able to use the build folder.
hand_back := [ -O . ] || [ -z "$$SUDO_UID" ] || \
	find "$(BUILD)" -user root -exec chown -h "$$SUDO_UID:$$SUDO_GID" {} +
# What a test's script expects: the built programs on PATH, the checkout and the build folder.
in_build = build=$$(realpath "$(BUILD)") && PATH="$$build/bin:$$PATH" ROOT="$$PWD" BUILD="$$build"

# The games that each port builds, and the file that it makes of one.
games_on_atari = dothunt
games_on_zx = convoy
games_on_dos = stardust
games_on_windows = convoy dothunt stardust
others_on_windows = bitplane_windows
program_on_atari = $(GAME).xex
program_on_zx = $(GAME).tap
program_on_dos = $(shell echo $(GAME) | tr a-z A-Z).EXE
program_on_windows = $(GAME).exe

# Building and playing

.PHONY: all play web atari zx dos windows

all: ## build the tool and the games into build/bin
	@$(need) build
	@$(configure)
	@$(compile)

play: ## build and start GAME; with ON=atari, zx, dos or windows, in an emulator
	@test -d "games/$(GAME)" || { echo "GAME is one of:" $(notdir $(wildcard games/*)) >&2; exit 2; }
ifeq ($(ON),)
	@$(need) build
	@$(configure)
	@$(compile) --target "$(GAME)"
	@scripts/play "$(BUILD)" "$(GAME)"
else
	@test -n "$(games_on_$(ON))" || { echo "ON is one of: atari zx dos windows" >&2; exit 2; }
	@test -n "$(filter $(GAME),$(games_on_$(ON)))" || \
		{ echo "With ON=$(ON), GAME is one of: $(games_on_$(ON))" >&2; exit 2; }
	@$(need) build $(ON) play-$(ON)
	@$(configure)
	@$(compile) --target $(GAME)_$(ON)
	@scripts/emulate/$(ON) "$(BUILD)/$(ON)/$(program_on_$(ON))"
endif

web: ## write each game as one page, and an index of them, into build/web
	@$(need) build web
	@$(configure)
	@$(compile) --target web_index
	@echo "Open $$(realpath "$(BUILD)")/web/index.html"

atari: ## write Dot Hunt for the Atari XL/XE into build/atari
zx: ## write Convoy for the Spectrum 128K into build/zx
dos: ## write Stardust for DOS into build/dos
windows: ## write the games and the tool for Windows into build/windows
atari zx dos windows:
	@$(need) build $@
	@$(configure)
	@$(compile) --target $(games_on_$@:%=%_$@) $(others_on_$@)
	@echo "Written into $(BUILD)/$@:" $$(ls "$(BUILD)/$@")

# Installing

.PHONY: install tool install-tool package

install: all ## build, and install under PREFIX (/usr/local) and DESTDIR
	@$(install)

tool: ## build the converter alone, without SDL, into build/tool/bin
	@$(need) tool
	@$(configure) -DBITPLANE_HOST=OFF
	@$(compile)

install-tool: tool ## install that, with the headers and the libraries that need no SDL
	@$(install)

tool install-tool: override BUILD := $(BUILD)/tool

package: ## write a tarball, a .deb and a zip for Windows into build
	@$(need) build package windows
	@$(configure)
	@$(compile) --target package windows_zip

# Checking

.PHONY: test lint test-web test-atari test-ports test-install test-portable fuzz soak

test: ## run the tests
	@$(need) build test
	@$(configure) -DBITPLANE_TESTS=ON
	@$(compile)
	@ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure

lint: ## check format and style, and that docs/api.md matches the headers
	@$(need) build test lint bench web node
	@scripts/api-reference --check
	@scripts/lint "$(BUILD)/lint"

test-web: web ## play the pages in headless Chromium and Firefox
	@$(need) test test-web node
	@$(compile)
	@$(in_build) sh -c 'cd tests/platform/web && npm ci --silent && npm test --silent'

test-atari: all ## show a converted picture in an Atari emulator (installs MAME, 500 MB)
	@$(need) test test-atari
	@$(in_build) bash tests/emulator/atari.sh

test-ports: all $(PORTS) ## play the PORTS in emulators; SHORT=1 plays a part
	@$(need) test $(PORTS:%=test-%)
	@for port in $(PORTS); do $(in_build) bash tests/ports/$$port.sh || exit; done

test-install: ## install, package and build new games, all outside the checkout
	@$(need) build test test-install package web windows dos atari zx
	@ROOT="$$PWD" bash tests/install/run.sh

test-portable: all ## compare the winning replays across compilers, kernels and processors
	@$(need) portable
	@$(in_build) JOBS=$(JOBS) bash tests/games/portable.sh

fuzz: all ## fuzz each parser, or FUZZ_TARGETS, for FUZZ_SECONDS
	@$(need) fuzz
	@JOBS=$(JOBS) fuzz/run "$(BUILD)" $(FUZZ_SECONDS) $(FUZZ_TARGETS)

soak: override BUILD := $(BUILD)/sanitized
soak: ## play each game with ten million ticks of random input, under the sanitizers
	@$(need) build test
	@$(configure) -DBITPLANE_SANITIZE=address,undefined
	@$(compile)
	@$(in_build) TICKS=10000000 bash tests/games/random_input_test.sh

# Measuring

.PHONY: bench bench-ports bench-live

bench: ## measure speed beside SDL2, and write build/bench.json
	@$(need) build bench
	@$(configure) -DBITPLANE_BENCH=ON
	@$(compile) --target bench

bench-ports: all $(PORTS) ## count the PORTS' emulated cycles, and write build/bench-ports.json
	@$(need) test $(PORTS:%=test-%)
	@$(in_build) bench/ports/run $(PORTS)

bench-live: all ## time `bitplane run` from saving a file to showing it
	@$(need) live
	@$(in_build) bash bench/live.sh

# The rest

.PHONY: docs clean help

docs: ## write docs/api.md from the headers
	@scripts/api-reference

clean: ## remove the build folder
	rm -rf "$(BUILD)"

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' Makefile | expand -t 18
