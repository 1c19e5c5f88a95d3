# Python's runtime, as a user gets it; and CPython, with which the tests compare it.
debian python3 flake8 mypy
export GLADCODE_PYTHON="$CI_TOOLS/python"
go run ./cmd/gladcode setup python
