/* Loam's own words on cards, in the user's language. They come from the default text domain, which
 * only the window's program sets. */
#pragma once

#include "loam-view.h"
#include "st.h"

/* A notice that says this, which is marked with N_(). */
LoamView *loam_view_new_notice (const char *text);

/* The primitives behind the class NLS. */
StValue loam_view_translate (StVm *vm, const StValue *args);
StValue loam_view_format_number (StVm *vm, const StValue *args);
StValue loam_view_format_amount (StVm *vm, const StValue *args);
StValue loam_view_format_time (StVm *vm, const StValue *args);
