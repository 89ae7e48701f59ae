/* The entry point of a fuzzer, which libFuzzer and driver.c both call. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Aborts on a finding, and otherwise answers 0. The data is not terminated. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
