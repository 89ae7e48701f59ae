/* A frame's source, with the place that it is at, and the editing of its method.
 *
 * An edit lasts from the signal "editing-began" until "saved" or "discarded". Meanwhile it is a
 * draft, which the browser will show if the window ends first. */
#pragma once

#include <adwaita.h>

#include "loam-debug.h"

#define LOAM_TYPE_FRAME_SOURCE (loam_frame_source_get_type ())
G_DECLARE_FINAL_TYPE (LoamFrameSource, loam_frame_source, LOAM, FRAME_SOURCE, GtkBox)

/* The frame may be NULL. Not during an edit. */
void loam_frame_source_show (LoamFrameSource *self, const LoamStack *stack,
                             const LoamStackFrame *frame);
/* Begins an edit, of a method that the class does not have yet. */
void loam_frame_source_create (LoamFrameSource *self, const char *class_name, const char *source);

gboolean loam_frame_source_is_editing (LoamFrameSource *self);
void loam_frame_source_save (LoamFrameSource *self);
