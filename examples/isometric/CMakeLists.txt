bitplane_add_game(isometric SOURCES isometric.c)
bitplane_add_asset(isometric SPRITE solids solids.png --ink dark --frame 32x40 --mask alpha)
bitplane_add_asset(isometric SPRITE lattice lattice.png --ink dark --mask none)
