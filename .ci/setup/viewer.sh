debian chromium firefox-esr fonts-dejavu-core
npm ci --prefix replay/viewer --no-audit --no-fund
