/* A window that shows exactly what one request sent to the model, and what came back. */
#pragma once

#include <adwaita.h>

void loam_log_window_show (GtkWindow *parent, const char *log);
