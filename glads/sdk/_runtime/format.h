#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Expands %d, %i, %f, %.Nf, %c, %s and %%. Any other % stands for itself.
static inline void gladcode_format(char *text, size_t size, const char *format, va_list values) {
    size_t length = 0;
    while (*format && length < size - 1) {
        if (*format != '%') {
            text[length++] = *format++;
            continue;
        }
        const char *letter = format + 1;
        int decimals = 6;
        if (*letter == '.') {
            for (decimals = 0, letter++; *letter >= '0' && *letter <= '9' && decimals < 100; letter++)
                decimals = 10 * decimals + *letter - '0';
            if (*letter != 'f')
                letter = format + 1;
        }
        char *end = text + length;
        switch (*letter) {
        case 'd':
        case 'i': snprintf(end, size - length, "%d", va_arg(values, int)); break;
        case 'f': snprintf(end, size - length, "%.*f", decimals, va_arg(values, double)); break;
        case 'c': snprintf(end, size - length, "%c", va_arg(values, int)); break;
        case 's': snprintf(end, size - length, "%s", va_arg(values, char *)); break;
        default:
            end[0] = '%', end[1] = 0;
            if (*letter != '%')
                letter = format;
        }
        length += strlen(end);
        format = letter + 1;
    }
    text[length] = 0;
}
