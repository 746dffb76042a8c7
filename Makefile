PYTHON ?= python3
BIN := .venv/bin
PEERS := benchmarks/.work/peers
PIP_INSTALL := install --quiet --disable-pip-version-check

# Each peer has its own environment, so that none slows the imports of another.
PEER_NAMES := sumy lede sklearn bm25s sparse_dot_topn
PACKAGES_sumy := sumy==0.13.0 numpy
PACKAGES_lede := lede==0.5.1
PACKAGES_sklearn := scikit-learn
PACKAGES_bm25s := bm25s PyStemmer
PACKAGES_sparse_dot_topn := sparse_dot_topn scikit-learn

.PHONY: demo test lint format docs peers measurements clean
.DELETE_ON_ERROR:

demo: .venv/.installed
	$(BIN)/textsum summarize sample_texts/article.txt -k 3

test: lint
	$(BIN)/pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: .venv/.installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

docs: .venv/.installed-dev
	$(BIN)/python scripts/reference.py
	$(BIN)/python scripts/doc_examples.py
	$(BIN)/python scripts/picture.py

peers: $(PEER_NAMES:%=$(PEERS)/%/.installed)

# ONLY=speed rewrites one section of docs/measurements.md.
measurements: $(if $(DATA),.venv/.installed-dev .venv/.installed-bench peers)
	$(if $(DATA),,$(error set DATA to the directory of corpora: make measurements DATA=path))
	$(BIN)/python benchmarks/measurements.py "$(DATA)" $(ONLY:%=--only %)

clean:
	rm -rf .venv .mypy_cache .pytest_cache .ruff_cache dist benchmarks/.work

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip $(PIP_INSTALL) --editable .
	touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip $(PIP_INSTALL) --editable '.[$*]'
	touch $@ .venv/.installed

$(PEERS)/%/.installed:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip $(PIP_INSTALL) $(PACKAGES_$*)
	touch $@
