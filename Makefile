# make demo   builds Skald, and plays a whole campaign in .demo
# make test   runs every test

VERSION      ?= $(shell git describe --tags --always --dirty 2>/dev/null)
LINT_VERSION := 2.12.2
VULN_VERSION := v1.10.0
LINT_HOME    := .tools/golangci-lint-$(LINT_VERSION)
LINT         := $(LINT_HOME)/bin/golangci-lint
TSC_VERSION  := 7.1.2
TSC_HOME     := .tools/typescript-$(TSC_VERSION)
TSC          := $(TSC_HOME)/node_modules/.bin/tsc
WORKERS      := internal/web/workers
ENGINE       := $(WORKERS)/skald.wasm.gz

.PHONY: build test race fuzz torture guards cluster bench dist lint govulncheck demo screenshots gallery taps firefox clean

build: $(ENGINE)
	go build -ldflags "-X skald/internal/cli.release=$(VERSION)" -o bin/skald ./cmd/skald

# The rules engine for phones, which the program embeds.
$(ENGINE): go.sum $(shell find campaign events internal -type f -not -path '$(WORKERS)/*' -not -path '*/testdata/*' -not -name '*_test.go')
	GOOS=js GOARCH=wasm go build -trimpath -ldflags=-s -o $(WORKERS)/skald.wasm ./internal/web/phone/wasm
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $(WORKERS)
	gzip -9nf $(WORKERS)/skald.wasm

# The pages' tests take longest, so they begin first. "make lint" vets.
test:
	go test -vet=off ./internal/web ./...

race:
	go test -race -timeout=30m ./...

# Each input is held to a cap on time and memory.
fuzz:
	grep -rHo '^func Fuzz[A-Za-z]*' --include='*_test.go' internal | while IFS=': ' read -r file _ name; do \
		go test "./$$(dirname $$file)" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(or $(FUZZTIME),20s) || exit; done

torture:
	go test ./internal/torture -count=1 -timeout=1h -v -full
	go test ./internal/cluster -count=1 -timeout=1h -v -full

guards:
	go test ./internal/torture -count=1 -timeout=1h -v -run WithoutItsGuard -unguarded

cluster: build
	@internal/cluster/run.sh .cluster

bench: build
	go test ./internal/bench -run '^$$' -bench . -benchtime 1x -timeout 2h

dist: $(ENGINE)
	internal/dist/build.sh $(or $(VERSION),unreleased)

# The linter's cache keeps findings with their paths, so one that is shared reports another checkout's files.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache
lint: $(LINT) $(TSC)
	$(TSC) --project internal/web
	$(TSC) --project $(WORKERS)
	go vet ./...
	$(LINT) run ./...

# Building the linter takes minutes, so a ready-made one is used where micromamba can fetch it.
$(LINT):
	micromamba create -qy -p "$(CURDIR)/$(LINT_HOME)" -c conda-forge golangci-lint=$(LINT_VERSION) 2>/dev/null || \
		GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)

govulncheck:
	go run golang.org/x/vuln/cmd/govulncheck@$(VULN_VERSION) ./...

$(TSC):
	npm install --silent --no-save --prefix $(TSC_HOME) typescript@$(TSC_VERSION)

demo: build
	@rm -rf .demo .demo-map
	@bin/skald demo --data .demo
	@bin/skald demo --map --data .demo-map

screenshots:
	go test ./internal/web -count=1 -tags screenshots -run Screenshots -to "$(CURDIR)/docs/screenshots"

gallery:
	go test ./internal/web -count=1 -tags screenshots -run Gallery -to "$(CURDIR)/.gallery"

taps:
	go test ./internal/web -count=1 -timeout=30m -tags taps -run EveryScenarioInChromium -v

# The main tests of phones, in another browser.
firefox:
	go test ./internal/web -count=1 -parallel 1 -tags firefox -v -run 'NoNetwork|RecordedOffline|WhatConflicts|EndATurnAMomentApart|MatchedGameIsPlayed'

clean:
	rm -rf bin dist .cluster .demo .demo-map .gallery .tools $(ENGINE) $(WORKERS)/wasm_exec.js
