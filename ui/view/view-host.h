/* The widget that shows a view tree. Given a new tree, it patches the widgets that it has, so
 * focus, caret, scroll position and half-typed text stay. It loads its own CSS, and measures height
 * for width. Ticks run while it is mapped.
 *
 * Signal "event" (LoamViewEvent *event): pass it to the world, with a reference of your own.
 *
 * It activates these actions on its ancestors: "card.reply", "card.abandon-edit", and "card.fix"
 * with the error's text.
 */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

#define LOAM_TYPE_VIEW_HOST (loam_view_host_get_type ())
G_DECLARE_FINAL_TYPE (LoamViewHost, loam_view_host, LOAM, VIEW_HOST, GtkWidget)

void loam_view_host_set_tree (LoamViewHost *self, LoamView *root); /* NULL empties it. */
LoamView *loam_view_host_get_tree (LoamViewHost *self);

/* Lays it out for a whole window. It must have its drafts attached, and no tree yet. It takes
 * over the ticks of the card's other host, so that they do not come twice. */
void loam_view_host_open (LoamViewHost *self);

/* Stops its ticks although it is mapped. */
void loam_view_host_set_paused (LoamViewHost *self, gboolean paused);

/* Runs the card's onKey:do: handler for this key, if it has one. The host does so itself while the
 * focus is inside it; call this for keys that arrive while the card's frame has the focus. */
gboolean loam_view_host_handle_key (LoamViewHost *self, guint keyval, GdkModifierType state);

/* Starts editing a fact or a note in place, as for F2. FALSE if there is nothing to edit. */
gboolean loam_view_host_start_editing (LoamViewHost *self);

/* For what uses the views' style classes without a host. */
void loam_view_load_style (GdkDisplay *display);
