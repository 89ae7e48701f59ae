/* The application: its command line, and a window for each open world. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_APPLICATION (loam_application_get_type ())
G_DECLARE_FINAL_TYPE (LoamApplication, loam_application, LOAM, APPLICATION, AdwApplication)

LoamApplication *loam_application_new (void);
