debian shellcheck
