#pragma once

// Where AVX2 may be there to use. Code for it has a plain twin that gives the same answers.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) // MinGW does not align its stack for AVX
#define EBERTAN_HAS_LANES
#include <immintrin.h>
#endif
