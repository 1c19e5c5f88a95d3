debian chromium fonts-dejavu-core
npm ci --prefix replay/viewer --no-audit --no-fund
