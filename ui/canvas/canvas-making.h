/* For whatever puts new cards on the canvas at the user's hand. */
#pragma once

#include "canvas/canvas.h"

/* Where the user is pointing: at the menu whose item is acting, else at the pointer. It fills in
 * the place and answers it, or answers NULL if the pointer is elsewhere. */
const LoamRect *loam_canvas_get_place (LoamCanvas *self, LoamRect *place);

/* Shows a popover that asks for some words, in place of the last one. Escape calls "cancelled",
 * with the data, before the popover closes; a click elsewhere or in another window only closes it.
 */
void loam_canvas_prompt (LoamCanvas *self, GtkWidget *popover, LoamPoint point,
                         GtkShortcutFunc cancelled, gpointer data);
