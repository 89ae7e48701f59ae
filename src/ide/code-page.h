/* What the browser shows of one place in the code. */
#pragma once

#include "loam-code.h"
#include "world/world.h"

LoamCodePage *loam_code_page_read (LoamWorld *world, const char *class_name, const char *selector,
                                   GError **error);
