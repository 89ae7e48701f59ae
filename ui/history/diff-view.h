/* A change to a method or a class, as removed and added lines. */
#pragma once

#include <gtk/gtk.h>

#include "loam-store.h"

GtkWidget *loam_diff_view_new (const LoamCodeChange *change);
GtkWidget *loam_diff_view_new_untitled (const char *diff);
