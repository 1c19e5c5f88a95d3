debian chromium firefox-esr fonts-dejavu-core
npm ci --prefix replay/web --no-audit --no-fund
export GLADCODE_LIBRARIES="$CI_TOOLS"
go run ./cmd/gladcode setup editor
go run ./cmd/gladcode setup blocks
