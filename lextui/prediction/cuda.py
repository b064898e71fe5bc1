"""Ask the NVIDIA driver for GPUs. It is quick, where loading the CUDA libraries takes seconds."""

import ctypes
import sys


def gpu_count() -> int:
    """How many GPUs the driver offers; 0 without a driver that works."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    count = ctypes.c_int()
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return 0 if failed else count.value
