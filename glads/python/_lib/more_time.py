from time import ticks_ms


def monotonic() -> float:
    return ticks_ms() / 1000


perf_counter = process_time = monotonic
