
// What clang's -fsanitize=array-bounds tells of an index that is outside its array.
struct gladcode_type {
    unsigned short kind, signed_and_log_bits;
    char name[];
};
struct gladcode_indexing {
    const char *file;
    unsigned line, column;
    struct gladcode_type *array, *index;
};

// Reports each place once, and lets the program go on as the build that plays would. The report goes
// as a name, which every game takes and a trace shows: the console may be full.
__attribute__((used, noinline)) void __ubsan_handle_out_of_bounds(struct gladcode_indexing *at, long index) {
    const int log_bits_of_long = 5;
    if (!at->line)
        return;
    // A wider index comes by its address.
    long long value = at->index->signed_and_log_bits >> 1 > log_bits_of_long ? *(long long *)index : index;
    char report[200];
    snprintf(report, sizeof report, "gladcode-check: %s:%u: %lld %s", at->file, at->line, value, at->array->name);
    setName(report);
    at->line = 0;
}
