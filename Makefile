# A thin front for CMake. Each target first installs the Debian packages that it lacks.
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 120
NEEDS = .cmake/needs.sh
CTEST = ctest --output-on-failure --parallel $(shell nproc) --no-tests=error --test-dir

.PHONY: all run with-tests test test-sanitize test-threads test-browser fuzz lint format bench install package clean

all:
	@$(NEEDS) build
	@test -f build/build.ninja || cmake --preset release
	@cmake --build build

run: all
	build/bin/maze-referee match spaghetti --size 39x19

with-tests:
	@$(NEEDS) build test
	@cmake --preset release -DMAZE_TESTS=ON

test: with-tests
	cmake --build build
	$(CTEST) build

test-sanitize test-threads: test-%:
	@$(NEEDS) build test
	cmake --preset $*
	cmake --build build-$*
	$(CTEST) build-$* $(if $(filter threads,$*),--tests-regex 'Sweep|Serve|Grade|Queue')

test-browser: all
	@$(NEEDS) node browser
	cd tests/browser && npm ci --no-audit --no-fund && node --test

fuzz:
	@$(NEEDS) build test fuzz
	cmake --preset fuzz
	cmake --build build-fuzz --target fuzz-parsers
	tests/fuzz/run.sh $(FUZZ_SECONDS)

lint format: with-tests
	@$(NEEDS) node lint
	.ci/style $@

bench: with-tests
	@$(NEEDS) bench
	cmake --build build --target all benchmarks
	python3 tests/bench/run.py $(ONLY)

install: all
	cmake --install build --prefix "$(DESTDIR)$(PREFIX)"

package: all
	@$(NEEDS) package
	cd build && cpack

clean:
	rm -rf build build-*/
