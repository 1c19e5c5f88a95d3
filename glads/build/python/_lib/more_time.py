from time import time

monotonic = perf_counter = process_time = time
