# The front door. Every target does its own set-up; docs/building.md describes them.

PLUMB_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/plumb
export PLUMB_CACHE
export PATH := $(PLUMB_CACHE)/links:$(PLUMB_CACHE)/tools/bin:$(PATH)

JOBS := $(shell getconf _NPROCESSORS_ONLN)
REQUIRE := scripts/require.sh
EMSCRIPTEN := scripts/emscripten.sh
CTEST := ctest --output-on-failure --no-tests=error --parallel $(JOBS)
# These judge levels by hours of the autopilot's play, which the sanitizers would make five times as slow.
YARDSTICKS := '_hands$$|fairness|campaign|pilot_(walk|daily|vault|gates)|_(well|cavern)_pilot|newcomer'
NODE_TEST := node --test --test-concurrency=1 --test-reporter=spec

.NOTPARALLEL:
.PHONY: help play phone dist dev native sanitized wasm wasm-quick test test-native test-browser \
	soak soak-native soak-browser fuzz bench figures lint format pins catalogue atlas icon kit-sheet store-art clean compilers npm chromium generated

help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## /make \1|/p' Makefile | awk -F'|' '{ printf "%-18s %s\n", $$1, $$2 }'

play: dist ## serve the game on this computer
	@node scripts/serve.js dist/web $(if $(PORT),--port $(PORT))

phone: dist ## serve it over HTTPS on the local network, with a QR code
	@$(REQUIRE) openssl
	@node scripts/serve.js dist/web --phone $(if $(PORT),--port $(PORT)) $(if $(ADDRESS),--address $(ADDRESS))

dist: wasm generated ## dist/web/ and dist/plumb-itch.zip
	@node scripts/bundle.js --site "$$SITE" build/wasm dist/web
	@cd dist/web && cmake -E tar cf ../plumb-itch.zip --format=zip -- *

dev: wasm-quick generated ## build/dev/: quick to build, with names and asserts
	@node scripts/bundle.js --quick build/wasm-quick build/dev

# T names the CMake targets to build: make sanitized T=test_well
native: build/native/build.ninja ## build/native/plumb and the native tests
	@cmake --build build/native $(if $(T),--target $(T))

sanitized: build/sanitized/build.ninja
	@cmake --build build/sanitized $(if $(T),--target $(T))

wasm wasm-quick: %: build/%/build.ninja
	@$(EMSCRIPTEN) cmake --build build/$@ --target $(or $(T),game)

test: test-native test-browser ## every test

test-native: native sanitized ## ctest, optimised and under ASan and UBSan
	@$(CTEST) --test-dir build/native
	@$(CTEST) --test-dir build/sanitized --exclude-regex $(YARDSTICKS)

test-browser: native dist chromium ## the pinned tests as wasm, then the package in real browsers
	@$(EMSCRIPTEN) cmake --build build/wasm --target pinned_tests
	@$(CTEST) --test-dir build/wasm --tests-regex '^test_pinned'
	@$(REQUIRE) firefox-esr WebKitWebDriver Xvfb || echo 'plumb: their tests will be skipped'
	@$(NODE_TEST) tests/browser/*.test.js

soak: soak-native soak-browser ## the tests with their full counts

# PART picks by name: make soak-native PART=well
soak-native: native
	@PLUMB_SOAK=1 $(CTEST) --test-dir build/native --verbose --timeout 3600 --tests-regex '$(or $(PART),.)'

soak-browser: native dist chromium
	@PLUMB_SOAK=1 $(NODE_TEST) $$(grep -l SOAK tests/browser/*$(PART)*.test.js)

FUZZ_SECONDS := 600
fuzz: build/fuzzed/build.ninja ## libFuzzer on each reader; PART= is template, level, link, save or replay
	@cd build/fuzzed && for name in $(or $(PART),template level link save replay); do \
		cmake --build . --target fuzz_$$name test_fuzz_$$name && \
		mkdir -p corpus/$$name && ./test_fuzz_$$name corpus/$$name && \
		./fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=$$name- corpus/$$name \
		|| exit; done

bench: native dist chromium ## the speed figures, each beside its baseline
	@$(EMSCRIPTEN) cmake --build build/wasm --target benchmarks
	@node bench/bench.js $(PART)

figures: native dist chromium ## write them to docs/figures.md
	@$(EMSCRIPTEN) cmake --build build/wasm --target benchmarks
	@node bench/bench.js | tee docs/figures.md

lint: build/native/build.ninja generated ## formatters, linters and the type checker; FILES= picks some
	@$(REQUIRE) clang-format clang-tidy glslangValidator
	@scripts/lint.sh $(FILES)

format: npm ## rewrite the sources in the house style
	@$(REQUIRE) clang-format
	@scripts/lint.sh --format $(FILES)

pins: build/native/build.ninja ## renew tests/pins/ and tests/catalogue/ after a change that is meant
	@cmake --build build/native --target pinned_tests
	@PLUMB_RENEW_PINS=1 $(CTEST) --test-dir build/native --tests-regex '^test_pinned'

catalogue: pins

atlas: npm chromium ## redraw assets/atlas.png from its sources
	@node scripts/atlas.mjs

icon: npm chromium ## redraw web/static/icon.png from icon.svg
	@node scripts/icon.js

kit-sheet: dev native chromium ## photograph docs/images/kit.jpg afresh
	@node scripts/kit-sheet.js build/dev docs/images/kit.jpg

store-art: dist chromium ## a store's cover and screenshots, in dist/store/
	@$(REQUIRE) ffmpeg
	@node scripts/store-art.js dist/web dist/store

clean: ## remove what was built, and leave the cache
	rm -rf build dist

build/native/build.ninja: | compilers
	cmake -S . -B $(@D) -G Ninja

build/sanitized/build.ninja: | compilers
	cmake -S . -B $(@D) -G Ninja -DPLUMB_FLAVOUR=sanitized

build/fuzzed/build.ninja: | compilers
	@$(REQUIRE) libfuzzer
	CC=clang CXX=clang++ cmake -S . -B $(@D) -G Ninja -DPLUMB_FLAVOUR=fuzzed

build/wasm/build.ninja: | compilers
	$(EMSCRIPTEN) emcmake cmake -S . -B $(@D) -G Ninja

build/wasm-quick/build.ninja: | compilers
	$(EMSCRIPTEN) emcmake cmake -S . -B $(@D) -G Ninja -DPLUMB_FLAVOUR=quick

# What the page imports as '#c', '#english' and '#shaders'.
generated: npm build/generated/c.js build/generated/english.js build/generated/shaders.js

BROWSER_SOURCES := $(wildcard src/browser/*.c)
build/generated/c.js: $(BROWSER_SOURCES) $(shell find src -name '*.h') scripts/bindings.js scripts/c-declarations.js
	@mkdir -p $(@D)
	@$(EMSCRIPTEN) node scripts/bindings.js $@ $(BROWSER_SOURCES)

build/generated/english.js: web/text/en $(wildcard web/text/en/*) scripts/catalogue.js
	@mkdir -p $(@D)
	@node scripts/catalogue.js $@ $<

build/generated/shaders.js: $(shell find assets/shaders) src/view/shared.h src/view/sprites.h src/map/hole.h scripts/shaders.js
	@mkdir -p $(@D)
	@node scripts/shaders.js $@

compilers:
	@$(REQUIRE) c++ cmake ninja

chromium:
	@$(REQUIRE) chromium

npm:
	@$(REQUIRE) node
	@cmp -s package-lock.json node_modules/.installed || \
		{ npm ci --ignore-scripts --no-audit --no-fund && cp package-lock.json node_modules/.installed; }
