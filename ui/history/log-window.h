/* A window that shows exactly what one request sent to the model, and what came back. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_LOG_WINDOW (loam_log_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamLogWindow, loam_log_window, LOAM, LOG_WINDOW, AdwWindow)

void loam_log_window_show (GtkWindow *parent, const char *log);
