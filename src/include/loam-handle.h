/* A handle stands for one Smalltalk object outside the world's thread, and keeps it alive.
 *
 * It may be referenced and dropped on any thread, also once its session has gone. */
#pragma once

#include <glib.h>

typedef struct LoamHandle LoamHandle;

LoamHandle *loam_handle_ref (LoamHandle *handle);
void loam_handle_unref (LoamHandle *handle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamHandle, loam_handle_unref)
