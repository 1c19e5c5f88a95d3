debian chromium firefox-esr fonts-dejavu-core
npm ci --prefix replay/web --no-audit --no-fund
