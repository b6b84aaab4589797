#pragma once

// Comes before Highway in each *_simd.cpp. SSSE3 lacks 64-bit comparisons, and the kernels keep vectors in arrays,
// which rules out those of no fixed size.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
