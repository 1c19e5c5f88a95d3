"""MicroPython skips annotations already."""

annotations = division = print_function = None
