/* The status page for a world that could not be opened: the cause, and the ways out. */
#pragma once

#include <adwaita.h>

GtkWidget *loam_failure_page_new (const char *path, const GError *error);
