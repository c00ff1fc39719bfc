// The functions by which libFuzzer, or replay.cpp in its place, drives a target.
#pragma once

#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int LLVMFuzzerInitialize(int* count, char*** arguments);
int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t count);
size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t count, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t* bytes, size_t count, size_t capacity);
}
// NOLINTEND(readability-identifier-naming)
