# make demo   builds Skald, plays some example games and shows them
# make test   runs every test

VERSION      ?= $(shell git describe --tags --always --dirty 2>/dev/null)
LINT_VERSION := v2.15.0
LINT         := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint

.PHONY: build test lint demo clean

build:
	go build -ldflags "-X skald/internal/cli.release=$(VERSION)" -o bin/skald ./cmd/skald

test:
	go test ./...

lint: $(LINT)
	go vet ./...
	$(LINT) run ./...

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

EXAMPLES := campaign/catalog/lustria/locating-the-crater
SKALD    := bin/skald --data .demo --campaign lustria

demo: build
	@rm -rf .demo
	@$(SKALD) campaign create lustria --name "Jewel of Lustria" >/dev/null
	@for log in $(EXAMPLES)/*.log; do $(SKALD) game import $$log >/dev/null || exit; done
	@$(call show,Four players have fought five games. Each was imported from its battle log.,game list)
	@$(call show,Any moment of a game can be called back. Here is round 4 of the first.,game show g1 --at 4.1)
	@$(call show,A replay goes turn by turn. This is how the second game ended.,game replay g2 --from 3 --all)
	@$(call show,Glory and Loot follow from the results.,standings)
	@printf '\nThe campaign is in .demo. Step through a whole game: bin/skald --data .demo game replay g1\n'

show = printf '\n\n\# %s\n$$ skald %s\n\n' '$(1)' '$(2)' && $(SKALD) $(2)

clean:
	rm -rf bin .demo .tools
