/* The frames of a stack, innermost first. The signal "selected" follows a choice by the user. */
#pragma once

#include <adwaita.h>

#include "loam-debug.h"

#define LOAM_TYPE_FRAME_LIST (loam_frame_list_get_type ())
G_DECLARE_FINAL_TYPE (LoamFrameList, loam_frame_list, LOAM, FRAME_LIST, AdwBin)

/* Selects the innermost frame that is not the kernel's, unless the stack has not moved. */
void loam_frame_list_show (LoamFrameList *self, LoamStack *stack);
const LoamStackFrame *loam_frame_list_get_selected (LoamFrameList *self); /* Or NULL. */
