/* The versions of a method or a definition, each with its author and what it changed. Its buttons
 * activate "browser.revert" with the source. */
#pragma once

#include <gtk/gtk.h>

#include "loam-code.h"

GtkWidget *loam_versions_new (const LoamCodePage *page);
