/* The dialog that shows the example cards, and places the one that is chosen. */
#pragma once

#include <adwaita.h>

#include "loam-gallery.h"

/* The examples are LoamExamples. Choosing one closes the dialog, and activates "world.add-example"
 * on the parent, with the example's name. */
void loam_gallery_show (GtkWindow *parent, GPtrArray *examples);
