/* A scrolling list of places in the code, under headings that fold.
 *
 * It is described afresh each time, between "begin" and "end", and keeps its rows if they come out
 * the same. The signal "chosen" gives the LoamCodeEntry that the user selected.
 * Its property "label" is for screen readers. */
#pragma once

#include <adwaita.h>

#include "loam-code.h"

#define LOAM_TYPE_CODE_LIST (loam_code_list_get_type ())
G_DECLARE_FINAL_TYPE (LoamCodeList, loam_code_list, LOAM, CODE_LIST, AdwBin)

void loam_code_list_begin (LoamCodeList *self);
/* The icon may be NULL. */
void loam_code_list_add_heading (LoamCodeList *self, const char *title, const char *icon,
                                 gboolean starts_folded);
void loam_code_list_add (LoamCodeList *self, const LoamCodeEntry *entry, const char *title,
                         gboolean is_unsaved);
void loam_code_list_end (LoamCodeList *self);

/* Selects that place, or nothing if it is not listed. A new selection is unfolded and scrolled to.
 */
void loam_code_list_select (LoamCodeList *self, const char *class_name, const char *selector);
