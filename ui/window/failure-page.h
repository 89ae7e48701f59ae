/* The status page for a world that could not be opened: the cause, and the ways out. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_FAILURE_PAGE (loam_failure_page_get_type ())
G_DECLARE_FINAL_TYPE (LoamFailurePage, loam_failure_page, LOAM, FAILURE_PAGE, AdwBin)

GtkWidget *loam_failure_page_new (const char *path, const GError *error);
