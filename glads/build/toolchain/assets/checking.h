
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

struct gladcode_report {
    char text[200];
    unsigned length;
};

static void gladcode_say(struct gladcode_report *report, const char *text) {
    while (*text && report->length < sizeof report->text - 1)
        report->text[report->length++] = *text++;
}

static void gladcode_say_digits(struct gladcode_report *report, unsigned long long number) {
    if (number >= 10)
        gladcode_say_digits(report, number / 10);
    gladcode_say(report, (char[]){'0' + number % 10, 0});
}

// Reports each place once, and lets the program go on as the build that plays would. The report goes
// as a name, which every game takes and a trace shows: the console may be full.
__attribute__((used, noinline)) void __ubsan_handle_out_of_bounds(struct gladcode_indexing *at, long index) {
    const int log_bits_of_long = 5;
    if (!at->line)
        return;
    // A wider index comes by its address.
    long long value = at->index->signed_and_log_bits >> 1 > log_bits_of_long ? *(long long *)index : index;
    // snprintf would do, but to turn it into machine code takes as long as to compile the program.
    struct gladcode_report report = {0};
    gladcode_say(&report, "gladcode-check: ");
    gladcode_say(&report, at->file);
    gladcode_say(&report, ":");
    gladcode_say_digits(&report, at->line);
    gladcode_say(&report, value < 0 ? ": -" : ": ");
    gladcode_say_digits(&report, value < 0 ? -value : value);
    gladcode_say(&report, " ");
    gladcode_say(&report, at->array->name);
    setName(report.text);
    at->line = 0;
}
