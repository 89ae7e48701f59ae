/* A frame's variables, and a line for evaluating code among them. */
#pragma once

#include <adwaita.h>

#include "loam-debug.h"

#define LOAM_TYPE_FRAME_VARIABLES (loam_frame_variables_get_type ())
G_DECLARE_FINAL_TYPE (LoamFrameVariables, loam_frame_variables, LOAM, FRAME_VARIABLES, GtkBox)

void loam_frame_variables_show (LoamFrameVariables *self, const LoamStackFrame *frame,
                                gboolean is_paused);
