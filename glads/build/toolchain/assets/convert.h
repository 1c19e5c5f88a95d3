// A gladcode_output stands in for a variable of any type of number while the API
// writes a float. As it goes out of scope, what was written is assigned to the variable.
struct gladcode_output {
    float written;
    void *variable;
    void (*assign)(void *, float);
};

static void gladcode_assign(struct gladcode_output *output) {
    if (!__builtin_isnan(output->written))
        output->assign(output->variable, output->written);
}

#define GLADCODE_ASSIGNER(name, type) \
    static void gladcode_assign_##name(void *variable, float value) { *(type *)variable = value; }
GLADCODE_ASSIGNER(char, char)
GLADCODE_ASSIGNER(short, short)
GLADCODE_ASSIGNER(int, int)
GLADCODE_ASSIGNER(long_long, long long)
GLADCODE_ASSIGNER(float, float)
GLADCODE_ASSIGNER(double, double)
GLADCODE_ASSIGNER(long_double, long double)

#define GLADCODE_OUTPUT(name, address)                                                                        \
    __attribute__((cleanup(gladcode_assign))) struct gladcode_output name = {                                 \
        __builtin_nanf(""), (void *)(address),                                                                \
        _Generic((address),                                                                                   \
            char *: gladcode_assign_char, signed char *: gladcode_assign_char, unsigned char *: gladcode_assign_char, \
            short *: gladcode_assign_short, unsigned short *: gladcode_assign_short,                          \
            int *: gladcode_assign_int, unsigned *: gladcode_assign_int, volatile int *: gladcode_assign_int, \
            long *: gladcode_assign_int, unsigned long *: gladcode_assign_int,                                \
            long long *: gladcode_assign_long_long, unsigned long long *: gladcode_assign_long_long,          \
            double *: gladcode_assign_double, long double *: gladcode_assign_long_double,                     \
            default: gladcode_assign_float)}
