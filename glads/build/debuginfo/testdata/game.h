__attribute__((import_module("game"), import_name("tell"), nomerge)) int tell(int);

static inline void tellThroughTheHeader(int n) { tell(n); }
