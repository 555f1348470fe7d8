# The front door. Every target does its own set-up; docs/building.md describes them.

.PHONY: native sanitized

# `make native T="test_well plumb"` builds only those targets.
native sanitized: %: build/%/build.ninja
	@cmake --build build/$@ $(if $(T),--target $(T))

build/native/build.ninja:
	cmake -S . -B build/native -G Ninja

build/sanitized/build.ninja:
	cmake -S . -B build/sanitized -G Ninja -DPLUMB_FLAVOUR=sanitized
