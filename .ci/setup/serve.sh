debian protobuf-compiler python3-protobuf python3-websockets flake8 mypy python3-typeshed
GOBIN="$CI_TOOLS/bin" go install google.golang.org/protobuf/cmd/protoc-gen-go
