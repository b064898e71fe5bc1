"""Ask the NVIDIA driver for GPUs. It is quick, where loading the CUDA libraries takes seconds."""

import ctypes
import sys

# The driver gives CUDA 12.4 as 12040.
PER_MAJOR_VERSION = 1000


def _driver() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None


def gpu_count() -> int:
    """How many GPUs the driver offers; 0 without a driver that works."""
    driver = _driver()
    count = ctypes.c_int()
    if driver is None or driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return 0
    return count.value


def newest_cuda() -> int | None:
    """The newest major version of CUDA that the driver runs, if it says."""
    driver = _driver()
    version = ctypes.c_int()
    if driver is None or driver.cuDriverGetVersion(ctypes.byref(version)):
        return None
    return version.value // PER_MAJOR_VERSION
