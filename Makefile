# The front door. Every target does its own set-up; docs/building.md describes them.

.PHONY: native sanitized

# `make native T="test_well plumb"` builds only those targets.
native sanitized: %: build/%/build.ninja
	@cmake --build build/$@ $(if $(T),--target $(T))

build/native/build.ninja:
	cmake -S . -B build/native -G Ninja

build/sanitized/build.ninja:
	cmake -S . -B build/sanitized -G Ninja -DPLUMB_FLAVOUR=sanitized

EMSCRIPTEN := scripts/emscripten.sh

.PHONY: dev dist wasm

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

build/wasm/build.ninja:
	$(EMSCRIPTEN) emcmake cmake -S . -B build/wasm -G Ninja

build/wasm-quick/build.ninja:
	$(EMSCRIPTEN) emcmake cmake -S . -B build/wasm-quick -G Ninja -DPLUMB_FLAVOUR=quick

wasm wasm-quick: %: build/%/build.ninja
	@$(EMSCRIPTEN) cmake --build build/$@ --target $(or $(T),game)

dev: wasm-quick node_modules/.package-lock.json
	@node scripts/bundle.js --quick build/wasm-quick build/dev

dist: wasm node_modules/.package-lock.json
	@node scripts/bundle.js build/wasm dist/web
	@cd dist/web && cmake -E tar cf ../plumb-itch.zip --format=zip -- *
